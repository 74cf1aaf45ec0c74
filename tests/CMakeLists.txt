find_package(GTest REQUIRED)
include(GoogleTest)

add_custom_target(tests)
function(bogie_tests name)
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  add_executable(${name} ${sources})
  add_dependencies(tests ${name})
  # The time goes into the product, so unoptimised tests only build faster.
  target_compile_options(${name} PRIVATE -O0)
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 900)
endfunction()

bogie_tests(bogiescope-tests support/*.cpp core/*.cpp window/*.cpp faults/*.cpp cluster/*.cpp)
target_link_libraries(bogiescope-tests PRIVATE bogie_widgets Qt6::Test GTest::gmock PkgConfig::matio PkgConfig::hdf5 PkgConfig::libarchive)
target_compile_definitions(bogiescope-tests PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
target_precompile_headers(bogiescope-tests PRIVATE <QtWidgets> <QtTest> <qcustomplot.h> <gmock/gmock.h> <random> <span> <thread>)
add_dependencies(bogiescope-tests bogiescope)

file(GLOB sources CONFIGURE_DEPENDS bench/*.cpp)
add_executable(bogiescope-bench ${sources})
target_link_libraries(bogiescope-bench PRIVATE bogie_widgets)
target_precompile_headers(bogiescope-bench REUSE_FROM bogie_widgets)
add_dependencies(bogiescope-bench bogiescope)

if(BOGIESCOPE_TRAINER)
  bogie_tests(bogiescope-learn-tests learn/*.cpp)
  target_link_libraries(bogiescope-learn-tests PRIVATE bogie_learn libtorch GTest::gtest_main)
  set_target_properties(bogiescope-learn-tests PROPERTIES UNITY_BUILD ON) # libtorch's headers are read once.

  add_executable(bogiescope-bench-networks bench/networks/main.cpp)
  target_link_libraries(bogiescope-bench-networks PRIVATE bogie_learn libtorch)
  target_precompile_headers(bogiescope-bench-networks REUSE_FROM bogie_learn)
  add_dependencies(bogiescope-bench bogiescope-bench-networks)
endif()

if(BOGIESCOPE_SANITIZE STREQUAL thread)
  add_library(plain_clone MODULE faults/threads/plain_clone.c)
  set_target_properties(plain_clone PROPERTIES COMPILE_OPTIONS "" LINK_OPTIONS "" UNITY_BUILD OFF)
  add_dependencies(tests plain_clone)
endif()

# Elsewhere it is only compiled, so that it cannot rot.
if(BOGIESCOPE_SANITIZE MATCHES "fuzzer")
  add_executable(bogiescope-fuzz fuzz/readers.cpp)
  target_link_options(bogiescope-fuzz PRIVATE -fsanitize=fuzzer)
else()
  add_library(bogiescope-fuzz OBJECT fuzz/readers.cpp)
endif()
target_link_libraries(bogiescope-fuzz PRIVATE bogie_formats)
