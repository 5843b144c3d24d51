// A model that follows a script, for trying an agent with its real tools at no cost.
#pragma once

#include "agentlib/providers/Provider.h"

namespace sadna {

struct ScriptedCall {
    QString tool;
    QJsonObject input;
    QString id; // empty: a new one
};

struct ScriptedReply {
    QString text;
    QList<ScriptedCall> calls;
    QString thinking;
    std::optional<Error> failure; // the request fails instead
};

class ScriptedProvider : public Provider
{
public:
    // Gives the next reply for what the model has seen so far.
    using Script = std::function<ScriptedReply(const History &)>;

    // With a pace, the text comes a word at a time, as from a model.
    explicit ScriptedProvider(Script script, qint64 msPerWord = 0) : m_script(std::move(script)), m_msPerWord(msPerWord)
    {
    }

    Attempt send(const ModelRequest &request, const std::function<void(const Delta &)> &onDelta,
                 const Cancellation &cancellation) override;
    QString protocol() const override { return u"scripted"_s; }
    bool isFree() const override { return true; }

private:
    Script m_script;
    qint64 m_msPerWord;
};

// Gives these replies in order, whichever run asks. A request after the last one fails.
std::shared_ptr<Provider> scripted(const QList<ScriptedReply> &replies);

} // namespace sadna
