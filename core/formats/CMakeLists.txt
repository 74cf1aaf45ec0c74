bogie_folder(formats USES signal
  PRIVATE PkgConfig::matio PkgConfig::hdf5 PkgConfig::sndfile PkgConfig::libarchive FastFloat::fast_float)
