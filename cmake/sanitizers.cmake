# The presets `address` and `thread` set this; `./dev sanitize` runs their tests.
set(EASECHECK_SANITIZE "" CACHE STRING "The value of -fsanitize")
if(EASECHECK_SANITIZE)
  # GCC's analysis of instrumented code gives false warnings, and the plain build has checked the rest.
  set(sanitizer_options -fsanitize=${EASECHECK_SANITIZE} -fno-sanitize-recover=all -w -D_GLIBCXX_ASSERTIONS)
  # ThreadSanitizer runs few tests, so there the quickest build wins.
  list(APPEND sanitizer_options $<IF:$<STREQUAL:${EASECHECK_SANITIZE},thread>,-O0,-Og>)
  add_compile_options(${sanitizer_options})
  # As shared libraries, GCC's two runtimes do not both honour log_path.
  add_link_options(-fsanitize=${EASECHECK_SANITIZE} -static-libasan -static-libubsan)
endif()

# Leaves the current folder's own code uninstrumented, so that the compiler cache has it from the plain build.
function(easecheck_without_sanitizers)
  get_directory_property(options COMPILE_OPTIONS)
  list(REMOVE_ITEM options "" ${sanitizer_options})
  set_directory_properties(PROPERTIES COMPILE_OPTIONS "${options}")
endfunction()
