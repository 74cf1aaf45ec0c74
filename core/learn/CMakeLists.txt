bogie_folder(learn PUBLIC nlohmann_json::nlohmann_json PRIVATE libtorch WITHOUT kernels)
target_precompile_headers(bogie_learn PRIVATE <torch/nn.h> <torch/utils.h> <nlohmann/json.hpp>)

# Every unit that sees libtorch is slow to compile, so the files of a folder share one.
if(NOT CMAKE_UNITY_BUILD)
  set_target_properties(bogie_learn PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  foreach(folder networks operations)
    file(GLOB sources ${folder}/*.cpp)
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${folder})
  endforeach()
endif()

# The kernels run only where the processor has AVX2. They link last, so that the standard library's inline
# functions come from code that any processor runs.
file(GLOB sources CONFIGURE_DEPENDS kernels/*.cpp)
add_library(bogie_kernels STATIC ${sources})
target_include_directories(bogie_kernels PRIVATE "${PROJECT_SOURCE_DIR}")
target_compile_options(bogie_kernels PRIVATE -O3 -ffp-contract=fast -fopenmp -Wno-psabi -mavx2 -mfma)
target_link_options(bogie_kernels INTERFACE -fopenmp)
target_link_libraries(bogie_learn PRIVATE bogie_kernels)
