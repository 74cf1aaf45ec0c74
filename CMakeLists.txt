cmake_minimum_required(VERSION 3.25)
project(Bogiescope VERSION 0.1.0 LANGUAGES C CXX)

option(BOGIESCOPE_WERROR "Treat compiler warnings as errors" OFF)
option(BUILD_TESTING "Build the tests and benchmarks" ON)
set(BOGIESCOPE_SANITIZE "" CACHE STRING "Sanitizers to build with, as for -fsanitize=")

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/packaging/cmake")
include(CompilerSettings)
include(Dependencies)
include(Folders)

add_subdirectory(resources)
add_subdirectory(translations)

# A folder uses only folders above it.
foreach(folder base signal dsp machine diagnosis formats study learn project jobs workflow report)
  add_subdirectory(core/${folder})
endforeach()
add_subdirectory(widgets)
add_subdirectory(app)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
