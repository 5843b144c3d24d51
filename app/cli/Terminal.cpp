#include "app/cli/Terminal.h"

#include "agentlib/core/Text.h"
#include "agentlib/loop/RunSummary.h"
#include "app/cli/Console.h"

#include <termios.h>
#include <unistd.h>

namespace sadna::cli {

Terminal::Terminal(RunControl &control) : m_control(control), m_input(STDIN_FILENO, QSocketNotifier::Read)
{
    m_input.setEnabled(false);
    QObject::connect(&m_input, &QSocketNotifier::activated, [this] { readAnswer(); });
}

bool Terminal::isAttended()
{
    return isatty(STDIN_FILENO) && isatty(STDERR_FILENO);
}

void Terminal::show(const Event &event, const ConversationState &state)
{
    const bool showsSteps = isatty(STDERR_FILENO);
    if (const auto *asked = event.as<PermissionAsked>()) {
        ask(event, *asked, state.call(asked->callId)->toolName);
    } else if (const auto *question = event.as<QuestionAsked>()) {
        printError(
            Tr::tr("A form can be filled in only in the window, so this one is cancelled: %1").arg(question->message));
        m_control.answerQuestion(event.seq, {});
    } else if (const auto *notice = event.as<Notice>()) {
        printError(notice->text);
    } else if (const auto *failed = event.as<RequestFailed>(); failed && failed->retryInMs) {
        printError(Tr::tr("%1 Trying again in %2 s.")
                       .arg(failed->error.message, QString::number(*failed->retryInMs / 1000.0, 'f', 1)));
    } else if (const auto *reply = event.as<Reply>(); reply && showsSteps && reply->stopReason == StopReason::ToolUse) {
        if (const QString text = replyText(*reply).trimmed(); !text.isEmpty())
            printError(text);
    } else if (const auto *result = event.as<ToolFinished>();
               result && (showsSteps || result->status == ToolStatus::Denied)) {
        const Step &call = *state.call(result->callId);
        const QString detail = result->status == ToolStatus::Denied ? call.decisions.value(0).reason : result->summary;
        printError(u"%1 %2 %3  %4"_s.arg(result->status == ToolStatus::Done ? u"✓"_s : u"✗"_s, call.toolName,
                                         callSubject(call, state.project()), detail));
    }
}

void Terminal::ask(const Event &event, const PermissionAsked &asked, const QString &toolName)
{
    printError(u"\n%1: %2\n%3(%4)"_s.arg(toolName, revealInvisible(asked.access.target), revealInvisible(asked.preview),
                                         asked.reason));
    if (asked.rules.isEmpty())
        printError(Tr::tr("Allow? y: yes, n: no, or a message for the agent: "), false);
    else
        printError(
            Tr::tr(
                "Allow? y: once, c: %1 in this conversation, a: always in this project, n: no, or a message for the agent: ")
                .arg(revealInvisible(asked.rules.join(", "_L1))),
            false);
    tcflush(STDIN_FILENO, TCIFLUSH); // what was typed before the question is no answer to it
    m_askedSeq = event.seq;
    m_input.setEnabled(true);
}

void Terminal::readAnswer()
{
    static const QHash<QString, Choice> choices = {{"y", Choice::Once},         {"yes", Choice::Once},
                                                   {"c", Choice::Conversation}, {"a", Choice::Always},
                                                   {"n", Choice::Deny},         {"no", Choice::Deny}};
    m_input.setEnabled(false);
    char buffer[4096];
    const QString line =
        QString::fromLocal8Bit(buffer, qMax<ssize_t>(0, read(STDIN_FILENO, buffer, sizeof buffer))).trimmed();
    const QString key = line.toLower();
    m_control.answer(m_askedSeq, {choices.value(key, Choice::Deny), choices.contains(key) ? QString() : line});
}

} // namespace sadna::cli
