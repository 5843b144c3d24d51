#include "agentlib/automation/checks/Recording.h"

#include "agentlib/audit/TrailRedaction.h"
#include "agentlib/automation/checks/Replay.h"
#include "agentlib/automation/yaml/YamlText.h"
#include "agentlib/core/Names.h"
#include "agentlib/core/Text.h"
#include "agentlib/loop/RunSummary.h"
#include "agentlib/policy/PathPolicy.h"
#include "agentlib/policy/ResolvePath.h"

#include <QDir>

#include <cmath>
#include <sys/stat.h>

namespace sadna::automation {
namespace {

Yaml listIfAny(const QStringList &texts)
{
    return texts.isEmpty() ? Yaml() : Yaml::list(texts);
}

class Recorder
{
public:
    Recorder(const Trail &trail, const ConversationState &state, const PathPolicy &paths)
        : m_trail(trail), m_state(state), m_paths(paths)
    {
        for (const Event &event : state.events()) {
            if (const auto *reply = event.as<Reply>(); reply && !state.isRewound(event.seq))
                m_repliesByLine[event.line].append(reply);
        }
    }

    Result<Yaml> record()
    {
        takeDialogue();
        if (m_prompts.isEmpty() || !m_repliesByLine.contains({}))
            return fail(Tr::tr("The conversation has no reply yet, so there is nothing to check."), ErrorKind::Usage);
        const Result<Yaml> setUp = startingFiles();
        SADNA_TRY(setUp);
        const RunStarted &run = m_state.lastRun();
        const bool onlyPlanned = run.mode == PermissionMode::Plan && m_left.isEmpty() && m_gone.isEmpty();
        Yaml check;
        check.set(u"project"_s, Yaml::quoted(m_state.project()));
        check.set(u"prompt"_s, Yaml::quoted(m_prompts.first()));
        check.set(u"follow_ups"_s, listIfAny(m_prompts.mid(1)));
        check.set(u"provider"_s, run.provider.isEmpty() ? Yaml() : Yaml::quoted(run.provider));
        check.set(u"model"_s, run.model.isEmpty() ? Yaml() : Yaml::quoted(run.model));
        check.set(u"permission_mode"_s, onlyPlanned ? Yaml::plain(nameOf(run.mode)) : Yaml());
        m_rules.removeDuplicates();
        check.set(u"allow"_s, listIfAny(m_rules));
        check.set(u"expect"_s, expectations());
        check.set(u"setup"_s, *setUp);
        check.set(u"replies"_s, m_replies);
        return check;
    }

private:
    // A replay goes from a prompt to a reply without calls. What was steered, stopped or continued is bent to fit.
    void takeDialogue()
    {
        bool isAnswered = true;
        const auto endRun = [&] {
            if (!std::exchange(isAnswered, true))
                m_replies.items.push_back(Yaml::fromJson(QJsonObject{{"text", "(The run ended here.)"}}));
        };
        for (const Event &event : m_state.events()) {
            if (m_state.isRewound(event.seq) || !event.line.isEmpty())
                continue;
            if (const auto *prompt = event.as<Prompt>(); prompt && !prompt->text.trimmed().isEmpty()) {
                endRun();
                m_prompts.append(QString(prompt->text).replace(m_state.project(), projectPlaceholder).trimmed());
                isAnswered = false;
            } else if (const auto *reply = event.as<Reply>()) {
                if (isAnswered)
                    m_prompts.append(u"Continue."_s);
                m_replies.items.push_back(replyYaml(*reply));
                isAnswered = m_replies.items.back()[u"calls"_s].isNothing();
            }
        }
        endRun();
    }

    Yaml replyYaml(const Reply &reply)
    {
        Yaml calls = Yaml::list();
        for (const Block &block : reply.blocks) {
            if (const Step *call = block.kind == BlockKind::ToolUse ? m_state.call(block.callId) : nullptr)
                calls.items.push_back(callYaml(*call));
        }
        const QString text = replyText(reply);
        Yaml yaml;
        yaml.set(u"text"_s, text.isEmpty() && !calls.items.empty() ? Yaml() : Yaml::quoted(text));
        yaml.set(u"calls"_s, calls.items.empty() ? Yaml() : calls);
        return yaml;
    }

    Yaml callYaml(const Step &call)
    {
        const ToolStatus status = call.result ? call.result->status : ToolStatus::Interrupted;
        m_tried.append(call.toolName);
        if (status == ToolStatus::Done)
            m_used.append(call.toolName);
        // The default paths deny in the copy as they did then. A person, a setting or Stop is not there to.
        bool isRefused = status == ToolStatus::Interrupted || status == ToolStatus::Denied;
        for (const PermissionDecided &decision : call.decisions) {
            isRefused &=
                decision.allowed || decision.decider != Decider::Paths || m_paths.isReadable(decision.access.target);
            if (decision.allowed && decision.access.kind == AccessKind::Domain)
                m_rules.append(u"WebFetch(domain:%1)"_s.arg(decision.access.target.section(u':', 0, -2)));
            else if (decision.allowed && decision.access.kind == AccessKind::External)
                m_rules.append(call.toolName);
        }
        Yaml replies = Yaml::list();
        for (const Reply *reply : m_repliesByLine.value(call.callId))
            replies.items.push_back(replyYaml(*reply));
        Yaml yaml;
        yaml.set(u"tool"_s, Yaml::quoted(call.toolName));
        yaml.set(u"input"_s, Yaml::fromJson(withTextReplaced(call.input, m_state.project(), projectPlaceholder)));
        yaml.set(u"status"_s,
                 status == ToolStatus::Done ? Yaml() : Yaml::plain(isRefused ? u"refused"_s : nameOf(status)));
        yaml.set(u"replies"_s, replies.items.empty() || isRefused ? Yaml() : replies);
        return yaml;
    }

    // Edits can be replayed only on what they were made on, and the project has moved on since.
    Result<Yaml> startingFiles()
    {
        QMap<QString, FileChanged> changes;
        for (const Event &event : m_state.events()) {
            const auto *change = event.as<FileChanged>();
            if (!change || change->callId.isEmpty() || m_state.isRewound(event.seq) ||
                m_paths.judge(change->path).status != PathStatus::Writable)
                continue;
            const QString path = relativeTo(change->path, m_state.project());
            if (!changes.contains(path))
                changes.insert(path, *change);
            changes[path].after = change->after;
        }
        Yaml texts = Yaml::map();
        Yaml encoded = Yaml::map();
        QStringList absent;
        for (const auto &[path, change] : changes.asKeyValueRange()) {
            (change.after ? m_left : m_gone).append(path);
            if (!change.before)
                absent.append(path);
            if (!change.before || change.before->blob.isEmpty() || !S_ISREG(change.before->mode))
                continue;
            const Result<QByteArray> content = m_trail.content(change.before->blob);
            SADNA_TRY(content);
            const bool isText = !content->contains('\0') && QString::fromUtf8(*content).toUtf8() == *content;
            std::vector<Yaml> &files = (isText ? texts : encoded).items;
            files.push_back(Yaml::quoted(QString::fromUtf8(isText ? *content : content->toBase64())));
            files.back().key = path;
        }
        Yaml setUp;
        setUp.set(u"remove"_s, listIfAny(absent));
        setUp.set(u"files"_s, texts.items.empty() ? Yaml() : texts);
        setUp.set(u"base64_files"_s, encoded.items.empty() ? Yaml() : encoded);
        return setUp.items.empty() ? Yaml() : setUp;
    }

    // With room for a live model to do it another way: half the calls, twice the cost.
    Yaml expectations()
    {
        constexpr qsizetype mostExpectedFiles = 20;
        m_used.removeDuplicates();
        QStringList unused = {u"Bash"_s, u"Edit"_s, u"Write"_s};
        unused.removeIf([this](const QString &tool) { return m_tried.contains(tool); });
        const double cost = m_state.spending().cost().value_or(Money()).usd();
        Yaml expect = Yaml::map();
        expect.set(u"tools"_s, listIfAny(m_used));
        expect.set(u"no_tools"_s, listIfAny(unused));
        expect.set(u"min_calls"_s, Yaml::plain(QString::number((m_tried.size() + 1) / 2)));
        expect.set(u"max_cost_usd"_s,
                   cost > 0 ? Yaml::plain(QString::number(std::ceil(cost * 200) / 100, 'f', 2)) : Yaml());
        expect.set(u"files"_s, listIfAny(m_left.mid(0, mostExpectedFiles)));
        expect.set(u"no_files"_s, listIfAny(m_gone.mid(0, mostExpectedFiles)));
        return expect;
    }

    const Trail &m_trail;
    const ConversationState &m_state;
    const PathPolicy &m_paths; // as the copy will have them, without the project's settings
    QHash<QString, QList<const Reply *>> m_repliesByLine;
    QStringList m_prompts;
    Yaml m_replies = Yaml::list();
    QStringList m_tried;
    QStringList m_used;
    QStringList m_rules;
    QStringList m_left;
    QStringList m_gone;
};

} // namespace

Result<Recording> recordCheck(Store &store, const QString &conversationId)
{
    const Result<ConversationInfo> info = store.conversation(conversationId);
    SADNA_TRY(info);
    const Result<Trail> stored = loadTrail(store, *info);
    SADNA_TRY(stored);
    const Trail trail = withoutSecrets(*stored, knownSecrets(info->project));
    const Result<ConversationState> state = foldTrail(trail);
    SADNA_TRY(state);
    const Result<PathPolicy> paths = PathPolicy::create(state->project(), {});
    SADNA_TRY(paths);
    const Result<Yaml> check = Recorder(trail, *state, *paths).record();
    SADNA_TRY(check);
    return Recording{info->project, trail.title, *check};
}

QString suggestedCheckPath(const Recording &recording)
{
    static const QRegularExpression separators(uR"([^\p{L}\p{M}\p{N}]+)"_s);
    const QString name = leftWhole(recording.title.toLower(), 40).split(separators, Qt::SkipEmptyParts).join(u'-');
    const QString stem = recording.project + "/.sadna/checks/"_L1 + (name.isEmpty() ? u"check"_s : name);
    QString path = stem + ".yaml"_L1;
    for (int number = 2; QFileInfo::exists(path); ++number)
        path = u"%1-%2.yaml"_s.arg(stem, QString::number(number));
    return path;
}

Result<> saveCheck(Recording recording, const QString &path)
{
    const Result<QString> target = resolvePath(path, QDir::currentPath());
    SADNA_TRY(target);
    const QDir folder = QFileInfo(*target).dir();
    if (!folder.mkpath(u"."_s))
        return fail(Tr::tr("Cannot create the folder %1.").arg(folder.path()));
    const QString relative = QDir::cleanPath("./"_L1 + folder.relativeFilePath(recording.project));
    recording.check.set(u"project"_s, Yaml::quoted(relative));
    const QString text = u"# Replay: sadna-cli check FILE. With the model: add --live.\n"_s + yamlText(recording.check);
    if (const Result<Check> valid = parseCheck(text, folder.path()); !valid)
        return fail(Tr::tr("The check would not be valid: %1.").arg(valid.error().message), ErrorKind::Usage);
    QFile file(*target);
    if (file.exists())
        return fail(Tr::tr("%1 exists already. Choose another name.").arg(path), ErrorKind::Usage);
    const QByteArray bytes = text.toUtf8();
    if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly) || file.write(bytes) != bytes.size() || !file.flush())
        return fail(Tr::tr("Cannot save %1: %2").arg(path, file.errorString()));
    return {};
}

} // namespace sadna::automation
