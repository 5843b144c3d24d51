// While it lives, an interrupt stops the run in good order. A second one ends the program.
#pragma once

#include "agentlib/loop/RunControl.h"

#include <csignal>

namespace sadna::cli {

class StopOnSignal
{
public:
    explicit StopOnSignal(RunControl &control)
    {
        stopped = &control;
        handleAll([](int) { stopped.load()->stop(); });
    }
    ~StopOnSignal() { handleAll(SIG_DFL); }

private:
    static void handleAll(void (*handler)(int))
    {
        struct sigaction action = {};
        action.sa_handler = handler;
        action.sa_flags = int(SA_RESETHAND | SA_RESTART);
        for (const int signalNumber : {SIGINT, SIGTERM, SIGHUP})
            sigaction(signalNumber, &action, nullptr);
    }

    static inline std::atomic<RunControl *> stopped = nullptr;
};

} // namespace sadna::cli
