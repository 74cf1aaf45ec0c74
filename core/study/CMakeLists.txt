bogie_folder(study USES dsp PRIVATE Eigen3::Eigen)
target_compile_options(bogie_study PRIVATE -fopenmp-simd)
