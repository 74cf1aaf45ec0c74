bogie_folder(learn PUBLIC nlohmann_json::nlohmann_json PRIVATE libtorch)
target_precompile_headers(bogie_learn PRIVATE <torch/nn.h> <torch/utils.h> <nlohmann/json.hpp>)

# Every unit that sees libtorch is slow to compile, so the networks share one.
if(NOT CMAKE_UNITY_BUILD)
  file(GLOB networks networks/*.cpp)
  set_target_properties(bogie_learn PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  set_source_files_properties(${networks} PROPERTIES UNITY_GROUP networks)
endif()
