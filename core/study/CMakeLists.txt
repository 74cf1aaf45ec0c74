bogie_folder(study USES diagnosis PRIVATE Eigen3::Eigen)
target_compile_options(bogie_study PRIVATE -fopenmp-simd)
