// Replaces what the model sees with its own summary of it. If that fails, the history stays as it was.
#pragma once

#include "agentlib/loop/ModelCaller.h"

namespace sadna {

class Compactor
{
public:
    Compactor(Run &run, Journal &journal, const ModelCaller &caller);

    bool isDue() const;

    // `focus` is what the user wants the summary to dwell on. Empty if it worked, else how the run is to end.
    Result<std::optional<RunEnded>> compact(const ProjectSettings &settings, const QString &focus, bool hasOverflowed);

private:
    Result<ModelAnswer> askForSummary(const ProjectSettings &settings, History start, const QList<Payload> &events,
                                      qint64 countedTokens);

    Run &m_run;
    Journal &m_journal;
    const ModelCaller &m_caller;
};

} // namespace sadna
