file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(kiln_gcinfo STATIC ${sources})
target_link_libraries(kiln_gcinfo PUBLIC kiln_ir)
