bogie_folder(formats USES signal
  PRIVATE PkgConfig::matio PkgConfig::hdf5 PkgConfig::sndfile PkgConfig::libarchive FastFloat::fast_float)
# -O2 leaves the conversion loops scalar.
set_source_files_properties(intake.cpp PROPERTIES COMPILE_OPTIONS -O3)
