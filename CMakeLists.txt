cmake_minimum_required(VERSION 3.25)
project(Sadna VERSION 0.1.0 DESCRIPTION "A desktop workbench for coding agents" LANGUAGES CXX)

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/packaging/cmake)
include(GNUInstallDirs)
include(BuildSettings)
include(Dependencies)

add_subdirectory(agentlib)
add_subdirectory(ui)
add_subdirectory(app)
include(Install)
include(Package)

option(BUILD_TESTING "Build the tests and benchmarks" ON)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
