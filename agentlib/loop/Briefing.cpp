#include "agentlib/loop/Briefing.h"

#include "agentlib/core/Json.h"
#include "agentlib/core/Locations.h"
#include "agentlib/core/Text.h"
#include "agentlib/policy/ResolvePath.h"
#include "agentlib/workspace/SafeFile.h"
#include "agentlib/workspace/TextFile.h"

#include <QDate>
#include <QFileInfo>
#include <QSysInfo>

namespace sadna {
namespace {

constexpr QLatin1StringView projectHeading("# The project's instructions");
constexpr QLatin1StringView userHeading("# The user's standing instructions");

// Through the path policy, so that a link in a repository cannot pull in a file from elsewhere.
QString readProjectText(const Policy &policy, const QString &name)
{
    constexpr qsizetype longest = 64'000;
    const Result<QString> path = resolvePath(name, policy.project());
    if (!path || !policy.paths().isReadable(*path))
        return {};
    const Result<OpenFile> file = openRegularFile(*path);
    if (!file || !file->exists())
        return {};
    const QByteArray bytes = displayBytes(readBytes(*file, 4 * longest).value_or(QByteArray())).value_or(QByteArray());
    const QString text = QString::fromUtf8(bytes).replace("\r\n"_L1, "\n"_L1).trimmed();
    return text.size() > longest ? leftWhole(text, longest) + "\n(The file goes on. Read it for the rest.)"_L1 : text;
}

QString projectInstructions(const Policy &policy)
{
    for (const QString &name : {u"AGENTS.md"_s, u"CLAUDE.md"_s, u"agents.md"_s, u"claude.md"_s}) {
        if (const QString text = readProjectText(policy, name); !text.isEmpty())
            return u"%1 (%2)\n\n%3"_s.arg(projectHeading, name, text);
    }
    return {};
}

QString userInstructions(const Policy &policy)
{
    const QString &text = policy.settings().instructions;
    return text.isEmpty() ? QString() : userHeading + "\n\n"_L1 + text;
}

QString modeText(PermissionMode mode)
{
    switch (mode) {
    case PermissionMode::Plan:
        return u"The mode is plan: nothing can be changed. Investigate, then answer with a plan."_s;
    case PermissionMode::Ask:
        return u"The mode is ask: the user approves edits and most commands."_s;
    case PermissionMode::AcceptEdits:
    case PermissionMode::Bypass:
        break;
    }
    return u"Edits inside the allowed paths need no approval."_s;
}

QString pathsText(const Policy &policy)
{
    QStringList paths;
    for (const AllowedPath &allowed : policy.paths().allowedPaths())
        paths.append(allowed.writable ? allowed.path : allowed.path + " (read-only)"_L1);
    return "Allowed paths: "_L1 + paths.join(", "_L1) + u'.';
}

QString sandboxText(const ProjectSettings &settings)
{
    if (!settings.sandbox)
        return u"The sandbox is off."_s;
    const QStringList hosts = settings.domains + settings.privateHosts;
    return u"Allowed hosts: %1; any other needs approval."_s.arg(hosts.isEmpty() ? u"none"_s : hosts.join(", "_L1));
}

void remind(QList<Payload> &notes, const ConversationState &state, const QString &topic, const QString &text)
{
    if (state.lastNote(topic) != text)
        notes.append(Note{topic, text});
}

// Instructions begin in the system prompt, where the project's conversations share their cache.
void remindOfInstructions(QList<Payload> &notes, const ConversationState &state, QLatin1StringView heading,
                          const QString &text)
{
    const QString topic = QString(heading).mid(2);
    const QString &system = state.start().system;
    const bool isInSystem = text.isEmpty() ? !system.contains(heading) : system.contains(text + "\n\n---\n"_L1);
    if (!isInSystem || !state.lastNote(topic).isEmpty())
        remind(notes, state, topic,
               u"%1 have changed. Now they are:\n\n%2"_s.arg(topic, text.isEmpty() ? u"(none)"_s : text));
}

} // namespace

QString systemPrompt(const Policy &policy, const QString &replacement)
{
    const bool isRepository = QFileInfo::exists(policy.project() + "/.git"_L1);
    QString prompt = replacement.isEmpty() ? QString::fromUtf8(embeddedFile(u"prompts/system.md"_s)) : replacement;
    prompt += u"\nThe project is %1 (%2), on %3.\n"_s.arg(
        policy.project(), isRepository ? u"a git repository"_s : u"a plain folder"_s, QSysInfo::prettyProductName());
    for (const QString &section : {projectInstructions(policy), userInstructions(policy)}) {
        if (!section.isEmpty())
            prompt += u'\n' + section + "\n\n---\n"_L1;
    }
    return prompt;
}

QList<Payload> situationNotes(const ConversationState &state, const Policy &policy, const Situation &situation)
{
    QStringList facts = {u"Today is %1."_s.arg(QDate::currentDate().toString(Qt::ISODate)), modeText(situation.mode),
                         pathsText(policy), sandboxText(policy.settings())};
    if (const QStringList &disabled = policy.settings().disabledTools; !disabled.isEmpty())
        facts.append("Switched off: "_L1 + disabled.join(", "_L1) + u'.');
    QList<Payload> notes;
    remind(notes, state, u"situation"_s, facts.join(u' '));
    remindOfInstructions(notes, state, userHeading, userInstructions(policy));
    return notes;
}

QList<Payload> projectNotes(const ConversationState &state, const Policy &policy)
{
    QList<Payload> notes;
    remindOfInstructions(notes, state, projectHeading, projectInstructions(policy));
    return notes;
}

QList<Payload> outputNotes(const ConversationState &state, const std::optional<QJsonObject> &schema)
{
    const QString topic = u"output"_s;
    QList<Payload> notes;
    if (schema)
        remind(notes, state, topic,
               "A program reads your last reply. When the work is done, reply with nothing but JSON that matches "
               "this JSON Schema:\n"_L1 +
                   QString::fromUtf8(compactJson(*schema)));
    else if (!state.lastNote(topic).isEmpty())
        remind(notes, state, topic, u"Your last reply no longer has to be JSON."_s);
    return notes;
}

} // namespace sadna
