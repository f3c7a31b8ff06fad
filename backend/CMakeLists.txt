find_program(LLVM_CONFIG llvm-config-22 REQUIRED)
foreach(folder includedir libdir)
  execute_process(COMMAND ${LLVM_CONFIG} --${folder} OUTPUT_VARIABLE llvm_${folder}
                  OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
endforeach()
find_library(LLVM_LIBRARY LLVM-22 HINTS ${llvm_libdir} REQUIRED)

add_subdirectory(gcinfo)

file(GLOB sources CONFIGURE_DEPENDS *.c llvm/*.c lower/*.c object/*.c plan/*.c)
add_library(kiln_backend STATIC ${sources})
target_include_directories(kiln_backend SYSTEM PRIVATE ${llvm_includedir})
target_link_libraries(kiln_backend PUBLIC kiln_ir kiln_gcinfo PRIVATE ${LLVM_LIBRARY})
