#include "tests/support/MeteredModel.h"

namespace sadna::test {

Attempt MeteredModel::send(const ModelRequest &request, const std::function<void(const Delta &)> &onDelta,
                           const Cancellation &cancellation)
{
    const qint64 tokens = (request.history.system().size() + requestText(request).size()) / 4;
    if (tokens > window)
        return {.usage = Usage(), .failure = AttemptFailure{{"prompt is too long", ErrorKind::ContextOverflow}}};
    Attempt attempt =
        ScriptedProvider([&](const History &) { return m_script(request); }).send(request, onDelta, cancellation);
    attempt.usage = {
        .output = qMin(outputTokens, request.maxTokens), .cacheWrite5m = tokens / 2, .cacheWrite1h = tokens / 8};
    attempt.usage->cacheRead = tokens - attempt.usage->cacheWrite();
    if (request.maxTokens < outputTokens)
        attempt.stopReason = StopReason::MaxTokens;
    const QMutexLocker lock(&m_mutex);
    m_bill += request.model.charge(*attempt.usage).cost.value_or(Money());
    return attempt;
}

Money MeteredModel::bill() const
{
    const QMutexLocker lock(&m_mutex);
    return m_bill;
}

QString requestText(const ModelRequest &request)
{
    QStringList texts;
    for (const Turn &turn : request.history.turns()) {
        for (const ToolFinished &result : turn.results)
            texts.append(result.text);
        texts += turn.texts;
        for (const Block &block : turn.blocks)
            texts.append(block.text);
    }
    return texts.join(u'\n');
}

bool asksForSummary(const ModelRequest &request)
{
    return request.history.turns().last().texts.join(u' ').contains("context is about to be cleared");
}

} // namespace sadna::test
