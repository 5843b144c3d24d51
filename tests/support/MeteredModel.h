// A scripted model that counts tokens, keeps its own bill and refuses what overflows its window.
// Its script can tell requests apart, so several threads may use it at once.
#pragma once

#include "agentlib/testing/ScriptedProvider.h"

#include <QMutex>

namespace sadna::test {

class MeteredModel : public Provider
{
public:
    using Script = std::function<ScriptedReply(const ModelRequest &)>;

    explicit MeteredModel(Script script) : m_script(std::move(script)) {}

    qint64 window = 1'000'000;
    qint64 outputTokens = 10; // a reply that may have fewer is cut off

    Attempt send(const ModelRequest &request, const std::function<void(const Delta &)> &onDelta,
                 const Cancellation &cancellation) override;
    QString protocol() const override { return u"scripted"_s; }

    Money bill() const;

private:
    Script m_script;
    mutable QMutex m_mutex;
    Money m_bill;
};

// All the text that the request carries, apart from the system prompt.
QString requestText(const ModelRequest &request);

bool asksForSummary(const ModelRequest &request);

} // namespace sadna::test
