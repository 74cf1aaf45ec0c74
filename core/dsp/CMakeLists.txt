bogie_folder(dsp USES signal PRIVATE PkgConfig::fftw3f PkgConfig::soxr)
# -O2 leaves most of these loops scalar.
target_compile_options(bogie_dsp PRIVATE -O3)
