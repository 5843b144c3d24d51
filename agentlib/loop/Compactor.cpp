#include "agentlib/loop/Compactor.h"

#include "agentlib/core/Locations.h"
#include "agentlib/loop/ContextSize.h"
#include "agentlib/loop/HistoryText.h"
#include "agentlib/loop/RunSummary.h"

namespace sadna {
namespace {

constexpr int mostShortenedTries = 3;

QString summaryIn(const ModelAnswer &answer)
{
    const bool isWhole = answer.reply && answer.reply->stopReason == StopReason::EndTurn;
    return isWhole ? replyText(*answer.reply).trimmed() : QString();
}

// Trying again with less text cannot mend this.
bool isHopeless(const ModelAnswer &answer)
{
    return answer.failure.outcome == Outcome::OverBudget ||
           (!answer.reply && answer.failure.error.kind != ErrorKind::ContextOverflow);
}

} // namespace

Compactor::Compactor(Run &run, Journal &journal, const ModelCaller &caller)
    : m_run(run), m_journal(journal), m_caller(caller)
{
}

bool Compactor::isDue() const
{
    const History &history = m_journal.history();
    const qint64 context = m_caller.model().contextTokens;
    if (context == 0 || history.turns().size() < 2)
        return false;
    // Where the tools alone nearly fill the context, a summary would free too little to be worth its cost.
    const qint64 tokens = promptTokens(history, m_journal.state().contextTokens());
    return tokens > context * compactionThreshold && tokens - fixedTokens(history) > context / 4;
}

Result<std::optional<RunEnded>> Compactor::compact(const ProjectSettings &settings, const QString &focus,
                                                   bool hasOverflowed)
{
    const History &history = m_journal.history();
    const qint64 counted = m_journal.state().contextTokens();
    const qint64 before = promptTokens(history, counted);
    const qint64 context = m_caller.model().contextTokens > 0 ? m_caller.model().contextTokens : 2 * before;
    QString instruction = QString::fromUtf8(embeddedFile(u"prompts/compaction.md"_s)).trimmed();
    if (!focus.isEmpty())
        instruction += "\n\nThe user asks you to dwell on this: "_L1 + focus;

    // The history as it stands comes first: the model sees all of it, and from the cache.
    Result<ModelAnswer> answer = ModelAnswer{.reply = Reply()};
    if (!hasOverflowed && before < context * 0.95)
        answer = askForSummary(settings, history, {Note{u"compaction"_s, instruction}}, counted);
    qsizetype longest = 2 * qMin(before, context);
    for (int tries = 0; answer && summaryIn(*answer).isEmpty(); ++tries, longest /= 3) {
        if (isHopeless(*answer))
            return answer->failure;
        if (tries == mostShortenedTries)
            return RunEnded{Outcome::Failed,
                            {Tr::tr("The conversation is too long for the model, which could not summarise it. It is "
                                    "unchanged: choose a model with a larger context, or rewind."),
                             ErrorKind::ContextOverflow}};
        const ConversationStarted start{m_run.conversation.project,
                                        u"You are a coding agent. The user shows you the record of your own work."_s};
        answer =
            askForSummary(settings, {}, {start, Prompt{historyText(history, longest) + "---\n"_L1 + instruction}}, 0);
    }
    SADNA_TRY(answer);

    Compacted compacted{summaryIn(*answer), before};
    History after = history;
    after.apply({.payload = compacted});
    compacted.tokensAfter = promptTokens(after, 0);
    SADNA_TRY(m_journal.append({compacted}));
    return std::nullopt;
}

Result<ModelAnswer> Compactor::askForSummary(const ProjectSettings &settings, History start,
                                             const QList<Payload> &events, qint64 countedTokens)
{
    Journal aside(m_journal, m_journal.line() + compactionLine, std::move(start));
    SADNA_TRY(aside.append(events));
    ProjectSettings roomy = settings;
    roomy.maxTokens = 0; // a low limit on replies is no reason to lose half of the summary
    return ModelCaller(m_run, aside, m_caller.choice())
        .ask(roomy, {.runsCalls = false, .longestReply = 24'000, .countedTokens = countedTokens});
}

} // namespace sadna
