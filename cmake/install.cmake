# Installation and packages. kiln finds lib/kiln from bin/kiln, so the tree may be moved.
include(CMakePackageConfigHelpers)

set(man_page ${PROJECT_BINARY_DIR}/share/man/man1/kiln.1)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/man/man1)
add_custom_command(
  OUTPUT ${man_page}
  COMMAND kiln --help | sed -E -f ${PROJECT_SOURCE_DIR}/driver/help_to_man.sed > ${man_page}
  DEPENDS kiln ${PROJECT_SOURCE_DIR}/driver/help_to_man.sed
  VERBATIM)
add_custom_target(kiln_man_page ALL DEPENDS ${man_page})

write_basic_package_version_file(KilnConfigVersion.cmake COMPATIBILITY SameMinorVersion
                                 ARCH_INDEPENDENT)

install(TARGETS kiln DESTINATION bin)
install(DIRECTORY ${PROJECT_BINARY_DIR}/lib/kiln DESTINATION lib PATTERN stdlib EXCLUDE)
install(DIRECTORY stdlib/core stdlib/kiln stdlib/plugs DESTINATION lib/kiln/stdlib)
install(FILES cmake/KilnConfig.cmake ${PROJECT_BINARY_DIR}/KilnConfigVersion.cmake
        DESTINATION lib/cmake/Kiln)
install(FILES ${man_page} DESTINATION share/man/man1)
install(FILES driver/completion.bash DESTINATION share/bash-completion/completions RENAME kiln)
install(FILES LICENSE CHANGELOG.md README.md DESTINATION share/doc/kiln)
# Bare-metal programs link these two.
install(FILES /usr/share/doc/newlib-source/copyright DESTINATION share/doc/kiln
        RENAME LICENSE.newlib OPTIONAL)
install(FILES /usr/share/doc/libclang-rt-22-dev/copyright DESTINATION share/doc/kiln
        RENAME LICENSE.compiler-rt OPTIONAL)
install(DIRECTORY docs samples DESTINATION share/doc/kiln)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The kiln authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "ahead-of-time compiler from .NET IL and C# to x86 ELF")
set(CPACK_PACKAGE_DESCRIPTION "It makes programs for Linux and bare metal, with a moving collector.")
set(CPACK_PACKAGE_FILE_NAME kiln-${PROJECT_VERSION}-x86_64-linux)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "lld-22, libc6-dev")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qemu-user, qemu-system-x86, libc6-dev-i386")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "gdb, grub-common, grub-pc-bin, grub-efi-amd64-bin, xorriso, mtools")
include(CPack)
