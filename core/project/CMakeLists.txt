bogie_folder(project USES study formats PRIVATE PkgConfig::hdf5)
