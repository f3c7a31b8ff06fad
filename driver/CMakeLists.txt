file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(kiln ${sources})
set_target_properties(kiln PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_package(Threads REQUIRED)
target_link_libraries(kiln PRIVATE kiln_frontend kiln_backend kiln_gcinfo kiln_ir PkgConfig::ELF
                                   PkgConfig::JANSSON Threads::Threads)
target_compile_definitions(kiln PRIVATE _GNU_SOURCE KILN_VERSION="${PROJECT_VERSION}")

# kiln runs the linker itself, so it needs to know where the C library is.
foreach(bits 32 64)
  execute_process(COMMAND ${CMAKE_C_COMPILER} -m${bits} -print-file-name=crt1.o
                  OUTPUT_VARIABLE crt1 OUTPUT_STRIP_TRAILING_WHITESPACE)
  file(REAL_PATH ${crt1} crt1)
  cmake_path(GET crt1 PARENT_PATH folder)
  target_compile_definitions(kiln PRIVATE KILN_GLIBC_${bits}="${folder}")
endforeach()

foreach(name kiln.targets usings.cs)
  configure_file(${name} ${PROJECT_BINARY_DIR}/lib/kiln/${name} COPYONLY)
endforeach()
add_dependencies(kiln kiln_runtime)
