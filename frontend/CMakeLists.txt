file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(kiln_frontend STATIC ${sources})
pkg_check_modules(ZLIB REQUIRED IMPORTED_TARGET zlib)
target_link_libraries(kiln_frontend PUBLIC kiln_ir PRIVATE PkgConfig::ZLIB)
