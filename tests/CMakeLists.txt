find_package(GTest REQUIRED)
include(GoogleTest)

file(GLOB sources CONFIGURE_DEPENDS support/*.cpp core/*.cpp window/*.cpp)
add_executable(bogiescope-tests ${sources})
target_link_libraries(bogiescope-tests PRIVATE bogie_widgets Qt6::Test GTest::gmock PkgConfig::matio PkgConfig::hdf5 PkgConfig::libarchive)
target_compile_definitions(bogiescope-tests PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
target_precompile_headers(bogiescope-tests PRIVATE <QtWidgets> <QtTest> <qcustomplot.h> <gmock/gmock.h> <random> <span> <thread>)
add_dependencies(bogiescope-tests bogiescope)

file(GLOB sources CONFIGURE_DEPENDS learn/*.cpp)
add_executable(bogiescope-learn-tests ${sources})
target_link_libraries(bogiescope-learn-tests PRIVATE bogie_learn libtorch GTest::gtest_main)

foreach(tests bogiescope-tests bogiescope-learn-tests)
  # The time goes into the product, so unoptimised tests only build faster.
  target_compile_options(${tests} PRIVATE -O0)
  gtest_discover_tests(${tests} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 900)
endforeach()

file(GLOB sources CONFIGURE_DEPENDS bench/*.cpp)
add_executable(bogiescope-bench ${sources})
target_link_libraries(bogiescope-bench PRIVATE bogie_widgets)
target_precompile_headers(bogiescope-bench REUSE_FROM bogie_widgets)
add_dependencies(bogiescope-bench bogiescope)

add_executable(bogiescope-bench-networks bench/networks/main.cpp)
target_link_libraries(bogiescope-bench-networks PRIVATE bogie_learn libtorch)
target_precompile_headers(bogiescope-bench-networks REUSE_FROM bogie_learn)
add_dependencies(bogiescope-bench bogiescope-bench-networks)

# Elsewhere it is only compiled, so that it cannot rot.
if(BOGIESCOPE_SANITIZE MATCHES "fuzzer")
  add_executable(bogiescope-fuzz fuzz/readers.cpp)
  target_link_options(bogiescope-fuzz PRIVATE -fsanitize=fuzzer)
else()
  add_library(bogiescope-fuzz OBJECT fuzz/readers.cpp)
endif()
target_link_libraries(bogiescope-fuzz PRIVATE bogie_formats)
