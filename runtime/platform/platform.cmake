# What a target links besides the runtime's own sources.

# Bare metal takes its libm from newlib, the one that Debian ships in a form that builds for i386.
set(newlib ${PROJECT_BINARY_DIR}/newlib)
if(NOT EXISTS ${newlib}/libm)
  file(GLOB newlib_archive /usr/src/newlib/newlib-*.tar.xz)
  if(NOT newlib_archive)
    message(FATAL_ERROR "The bare-metal targets need the package newlib-source.")
  endif()
  file(MAKE_DIRECTORY ${newlib})
  execute_process(COMMAND tar -xf ${newlib_archive} -C ${newlib} --strip-components=2 --wildcards
                          */newlib/libc/include */newlib/libm/common */newlib/libm/math
                  COMMAND_ERROR_IS_FATAL ANY)
  file(WRITE ${newlib}/libc/include/newlib.h "")
  file(WRITE ${newlib}/libc/include/_newlib_version.h "")
endif()

set(libm_common exp exp2 exp_data log log_data log2 log2_data pow pow_log_data math_err s_cbrt
                s_copysign s_expm1 s_finite s_fpclassify s_log1p s_modf s_nan s_rint s_round s_scalbn s_trunc)
set(libm_math e_acos e_acosh e_asin e_atan2 e_atanh e_cosh e_fmod e_log10 e_rem_pio2 e_sinh k_cos
              k_rem_pio2 k_sin k_tan s_asinh s_atan s_ceil s_cos s_fabs s_floor s_frexp s_sin s_tan
              s_tanh)
list(TRANSFORM libm_common REPLACE .+ ${newlib}/libm/common/\\0.c)
list(TRANSFORM libm_math REPLACE .+ ${newlib}/libm/math/\\0.c)

function(add_libm target machine out_dir)
  set(library kiln_libm_${target})
  add_library(${library} STATIC ${libm_common} ${libm_math})
  target_include_directories(${library} PRIVATE ${newlib}/libc/include ${newlib}/libm/common)
  target_compile_options(${library} PRIVATE --target=${machine}-unknown-none-elf -march=x86-64 -O2
                         -w -ffreestanding -fwrapv -fno-strict-aliasing -ffunction-sections)
  target_compile_definitions(${library} PRIVATE __OBSOLETE_MATH=0 _IEEE_LIBM WANT_ERRNO=0)
  # Without errno, the inner functions are the public ones.
  foreach(name acos acosh asin atan2 atanh cosh exp fmod log log10 sinh)
    target_compile_definitions(${library} PRIVATE __ieee754_${name}=${name})
  endforeach()
  set_target_properties(${library} PROPERTIES OUTPUT_NAME m ARCHIVE_OUTPUT_DIRECTORY ${out_dir}
                                              EXPORT_COMPILE_COMMANDS OFF)
  add_dependencies(kiln_runtime ${library})
endfunction()

function(kiln_platform_files target out_dir outputs)
  string(REGEX MATCH "^[^-]+" machine ${target})
  if(NOT target STREQUAL x86_64-linux)
    execute_process(COMMAND ${CMAKE_C_COMPILER} --target=${machine}-linux-gnu --rtlib=compiler-rt
                            -print-libgcc-file-name
                    OUTPUT_VARIABLE builtins OUTPUT_STRIP_TRAILING_WHITESPACE)
    configure_file(${builtins} ${out_dir}/libbuiltins.a COPYONLY)
  endif()
  if(target MATCHES none)
    configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/baremetal/kiln.ld ${out_dir}/kiln.ld COPYONLY)
    # Compiled code relies on this, which is not the default for i386 without a system.
    target_compile_options(kiln_runtime_${target} PRIVATE $<$<COMPILE_LANGUAGE:C>:-mstack-alignment=16>)
    add_libm(${target} ${machine} ${out_dir})
  endif()
endfunction()
