file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(generate ${sources})
target_link_libraries(generate PRIVATE PkgConfig::GLIB)

kiln_add_test(tests/generator ${CMAKE_CURRENT_SOURCE_DIR}/compare 1 11)
