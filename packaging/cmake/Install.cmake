# Installs the engine as the CMake package Sadna. `cmake --install BUILD --component library` installs only this.
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Sadna)
set(header_folder ${CMAKE_INSTALL_INCLUDEDIR}/sadna)
set(helper_folder ${CMAKE_INSTALL_LIBEXECDIR}/sadna)

# Qt keeps the embedded files of a static library in an object library of their own.
install(TARGETS agentlib agentlib_resources_1 EXPORT SadnaTargets
    ARCHIVE COMPONENT library
    OBJECTS DESTINATION ${CMAKE_INSTALL_LIBDIR}/sadna COMPONENT library
    INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR} ${header_folder})
install(TARGETS sadna-helper sadna-convert DESTINATION ${helper_folder} COMPONENT library)
install(DIRECTORY agentlib packaging/include/sadna/ DESTINATION ${header_folder} COMPONENT library
    FILES_MATCHING PATTERN *.h PATTERN examples EXCLUDE)
install(EXPORT SadnaTargets NAMESPACE Sadna:: DESTINATION ${package_folder} COMPONENT library)

# A program that links a static library links its dependencies too, so the package finds whatever agentlib names.
get_target_property(libraries agentlib LINK_LIBRARIES)
set(qt_components)
set(find_modules)
foreach(library IN LISTS libraries)
    if(library MATCHES "^Qt6::(.+)")
        list(APPEND qt_components ${CMAKE_MATCH_1})
    elseif(library MATCHES "^PkgConfig::(.+)")
        string(APPEND find_modules
            "pkg_check_modules(${CMAKE_MATCH_1} QUIET REQUIRED IMPORTED_TARGET ${${CMAKE_MATCH_1}_MODULE_NAME})\n")
    endif()
endforeach()
list(REMOVE_DUPLICATES qt_components)
list(JOIN qt_components " " qt_components)

configure_package_config_file(packaging/cmake/SadnaConfig.cmake.in SadnaConfig.cmake
    INSTALL_DESTINATION ${package_folder} PATH_VARS helper_folder)
write_basic_package_version_file(SadnaConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${PROJECT_BINARY_DIR}/SadnaConfig.cmake ${PROJECT_BINARY_DIR}/SadnaConfigVersion.cmake
    DESTINATION ${package_folder} COMPONENT library)
