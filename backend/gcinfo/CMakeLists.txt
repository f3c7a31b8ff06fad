find_library(ZYDIS_LIBRARY Zydis REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(kiln_gcinfo STATIC ${sources})
target_link_libraries(kiln_gcinfo PUBLIC kiln_ir PRIVATE PkgConfig::ELF PkgConfig::JANSSON
                                                         ${ZYDIS_LIBRARY})
