# A project of its own, on the installed library. Copy this folder to start yours.
cmake_minimum_required(VERSION 3.25)
project(SadnaExamples LANGUAGES CXX)

find_package(Sadna REQUIRED)

foreach(example FirstAgent ParallelReview Streaming SaveAndResume CustomTool MockedTest)
    add_executable(${example} ${example}.cpp)
    target_link_libraries(${example} PRIVATE Sadna::agentlib)
endforeach()
