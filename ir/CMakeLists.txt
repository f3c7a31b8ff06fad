file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(kiln_ir STATIC ${sources})
target_link_libraries(kiln_ir PUBLIC PkgConfig::GLIB m)
