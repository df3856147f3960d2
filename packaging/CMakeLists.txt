include(CMakePackageConfigHelpers)

set(package_folder lib/cmake/easecheck)
install(EXPORT easecheck NAMESPACE easecheck:: FILE easecheck-targets.cmake DESTINATION ${package_folder})
write_basic_package_version_file(easecheck-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES ../cmake/easecheck-config.cmake ../cmake/dependencies.cmake
              ${CMAKE_CURRENT_BINARY_DIR}/easecheck-config-version.cmake DESTINATION ${package_folder})

install(FILES completion/easecheck.bash DESTINATION share/bash-completion/completions RENAME easecheck)
install(FILES completion/easecheck.fish DESTINATION share/fish/vendor_completions.d)
install(FILES completion/easecheck.zsh DESTINATION share/zsh/vendor-completions RENAME _easecheck)
install(FILES ../LICENSE DESTINATION share/doc/easecheck RENAME copyright)
install(FILES ../README.md ../CHANGELOG.md DESTINATION share/doc/easecheck)
install(DIRECTORY ../docs ../examples DESTINATION share/doc/easecheck)
# What the manual links to, and is installed nowhere else.
foreach(file packaging/npm/README.md tests/css/wpt/README.md tests/diff/player.py)
  cmake_path(GET file PARENT_PATH folder)
  install(FILES ../${file} DESTINATION share/doc/easecheck/${folder})
endforeach()
install(SCRIPT relink.cmake)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_FILE_NAME easecheck-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT "The easecheck project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Conformance suite for easing")
set(CPACK_PACKAGE_DESCRIPTION "It holds Effekseer, DOTween and easing libraries to an exact reference model.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/archive/prepare.cmake)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libvulkan1, mesa-vulkan-drivers")
# What single targets need, then what find_package(easecheck) does.
set(suggested git g++ nodejs esbuild
    pkg-config libfmt-dev nlohmann-json3-dev libpugixml-dev librapidcheck-dev libtbb-dev zlib1g-dev libmd-dev
    libminizip-dev libmpfr-dev libmpfi-dev libhwy-dev)
list(JOIN suggested ", " CPACK_DEBIAN_PACKAGE_SUGGESTS)
set(CPACK_SOURCE_GENERATOR "")
include(CPack)
