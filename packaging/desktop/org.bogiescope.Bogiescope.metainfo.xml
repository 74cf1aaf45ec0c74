<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.bogiescope.Bogiescope</id>
  <name>Bogiescope</name>
  <summary>Diagnose faults in train drivetrains</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Bogiescope is a workbench for bench recordings of motors, gearboxes and axle boxes. It shows waveforms,
      spectrograms and scalograms, compares neural networks on labelled recordings, diagnoses new ones with the
      evidence, simulates bearing faults, and writes reports.
    </p>
  </description>
  <launchable type="desktop-id">org.bogiescope.Bogiescope.desktop</launchable>
  <provides>
    <binary>bogiescope</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
