find_package(nlohmann_json REQUIRED)

# Torch's own package would put a whole conda prefix on the search path, ahead of Debian's libraries.
set(BOGIESCOPE_LIBTORCH "" CACHE PATH "The folder that holds libtorch's include and lib")
if(NOT BOGIESCOPE_LIBTORCH)
  execute_process(COMMAND "${CMAKE_CURRENT_LIST_DIR}/../setup" --libtorch-folder
                  OUTPUT_VARIABLE BOGIESCOPE_LIBTORCH OUTPUT_STRIP_TRAILING_WHITESPACE)
endif()
if(NOT EXISTS "${BOGIESCOPE_LIBTORCH}/lib/libtorch_cpu.so")
  message(FATAL_ERROR "No libtorch in ${BOGIESCOPE_LIBTORCH}. Run packaging/setup, or set BOGIESCOPE_LIBTORCH.")
endif()
# conda's PyTorch only links to the library, and the headers lie beside the real one.
if(NOT EXISTS "${BOGIESCOPE_LIBTORCH}/include/torch")
  file(REAL_PATH "${BOGIESCOPE_LIBTORCH}/lib/libtorch_cpu.so" library)
  get_filename_component(BOGIESCOPE_LIBTORCH "${library}/../.." ABSOLUTE)
endif()

add_library(libtorch INTERFACE IMPORTED)
target_include_directories(libtorch INTERFACE
  "${BOGIESCOPE_LIBTORCH}/include" "${BOGIESCOPE_LIBTORCH}/include/torch/csrc/api/include")
target_link_libraries(libtorch INTERFACE
  "${BOGIESCOPE_LIBTORCH}/lib/libtorch_cpu.so" "${BOGIESCOPE_LIBTORCH}/lib/libc10.so")
if(EXISTS "${BOGIESCOPE_LIBTORCH}/lib/libtorch_cuda.so")
  # Nothing names a symbol of it: it registers its operations when it is loaded.
  target_link_libraries(libtorch INTERFACE
    -Wl,--push-state,--no-as-needed "${BOGIESCOPE_LIBTORCH}/lib/libtorch_cuda.so" -Wl,--pop-state)
endif()
# libtorch may need a newer libstdc++ than the compiler's; it finds its own at run time.
target_link_options(libtorch INTERFACE LINKER:--allow-shlib-undefined)
