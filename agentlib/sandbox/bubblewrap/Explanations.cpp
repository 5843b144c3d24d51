#include "agentlib/sandbox/bubblewrap/Explanations.h"

#include "agentlib/core/Text.h"
#include "agentlib/policy/ResolvePath.h"

#include <QDir>

namespace sadna {
namespace {

enum class Symptom { Missing, Denied, ReadOnly, Busy };

std::optional<Symptom> symptomIn(const QString &line)
{
    static const QList<std::pair<QString, Symptom>> phrases = {{"read-only file system", Symptom::ReadOnly},
                                                               {"resource busy", Symptom::Busy},
                                                               {"permission denied", Symptom::Denied},
                                                               {"no such file", Symptom::Missing},
                                                               {"directory nonexistent", Symptom::Missing}};
    for (const auto &[phrase, symptom] : phrases) {
        if (line.contains(phrase, Qt::CaseInsensitive))
            return symptom;
    }
    return std::nullopt;
}

// What stands in quotes, or just before a colon. There, a plain word may as well end a phrase such as "move failed",
// unless it stands alone, or as the object of a verb, before the error. The line's first word is the program's name.
QStringList pathsIn(const QString &line)
{
    static const QRegularExpression path(uR"re((?<!\w)['"‘]([^'"’]+)['"’])re"
                                         uR"re(|(?<= )([^\s:'"‘’./]*[./][^\s:'"‘’]*)(?=: ))re"
                                         uR"re(|(?<=: |create |open )([^\s:'"‘’]+)(?=: [^:]*\z))re"_s);
    static const QRegularExpression lineNumber(uR"(\bline \d+:)"_s);
    QStringList paths;
    for (const QRegularExpressionMatch &match : path.globalMatch(QString(line).remove(lineNumber)))
        paths.append(match.captured(match.lastCapturedIndex()));
    return paths;
}

// By the mounts alone. A look at the disk would let a command find out which of the user's files exist.
bool isLeftOut(const RawPath &path, const Mounts &mounts)
{
    const Mount *nearest = nullptr;
    for (const Mount &mount : mounts) {
        if (liesIn(path, mount.path) && (!nearest || mount.path.size() >= nearest->path.size()))
            nearest = &mount;
    }
    if (!nearest)
        return !liesIn(path, "/dev") && !liesIn(path, "/proc");
    return nearest->kind == Mount::Kind::Empty || nearest->kind == Mount::Kind::Folder;
}

QString explainPath(const QString &written, const QString &path, Symptom symptom, const SandboxTerms &terms,
                    const Mounts &mounts)
{
    const PathVerdict verdict = terms.policy->paths().judge(path);
    const RawPath raw = QFile::encodeName(path);
    const bool wasWrite = symptom >= Symptom::ReadOnly;
    const QString blocked = Tr::tr("The sandbox blocked %1: it is %2.").arg(written, verdict.reason) + u' ';
    if (verdict.status == PathStatus::Hidden)
        return blocked + Tr::tr("The user can change what is hidden in Project settings, under Paths.");
    if (verdict.status == PathStatus::Outside && (wasWrite || isLeftOut(raw, mounts)))
        return blocked + Tr::tr("The user can allow it in Project settings, under Paths, or with --allowed-path.");
    if (!wasWrite)
        return {};
    if (verdict.status == PathStatus::ReadOnly)
        return blocked + Tr::tr("The user can make it writable in Project settings.");
    if (terms.readOnly)
        return Tr::tr("The sandbox blocked a write: this command ran read-only, as all do in the mode plan and as "
                      "inspection commands do in the mode ask. Only /tmp was writable.");
    if (verdict.status == PathStatus::Protected)
        return blocked + Tr::tr("It takes an edit that the user approves, or a command outside the sandbox.");
    if (symptom == Symptom::Busy &&
        std::ranges::any_of(mounts, [&](const Mount &mount) { return liesIn(mount.path, raw); }))
        return Tr::tr("The sandbox keeps %1 in place, as it holds a hidden or protected file. Moving or deleting it "
                      "takes a command outside the sandbox.")
            .arg(written);
    return {};
}

QString explainNetwork(const QString &output)
{
    static const QRegularExpression direct(
        u"Network is unreachable|ENETUNREACH|EAI_AGAIN|Temporary failure in name resolution|Could not resolve host"_s);
    static const QRegularExpression local(
        uR"((?:localhost|127\.0\.0\.1).{0,80}(?:Connection refused|(?:Couldn't|Could not) connect)|ECONNREFUSED (?:127\.0\.0\.1|::1))"_s);
    if (output.contains(direct))
        return Tr::tr("The sandbox has no direct network: only programs that obey HTTP_PROXY and HTTPS_PROXY reach the "
                      "allowed domains. Others, such as ssh, take a command outside the sandbox.");
    if (output.contains(local))
        return Tr::tr("In the sandbox, localhost has only the servers that this conversation started. The user can "
                      "add one of their own with its port, such as localhost:8080, as a private host in Project "
                      "settings, under Network, or with --allowed-domain.");
    return {};
}

// For a project that is one folder of a larger repository.
QString explainRepository(const QString &output, const Policy &policy)
{
    if (!output.contains("not a git repository"_L1))
        return {};
    for (QDir folder(policy.project()); !folder.isRoot(); folder.setPath(QFileInfo(folder.path()).path())) {
        if (folder.exists(u".git"_s) && policy.paths().judge(folder.path()).status == PathStatus::Outside)
            return Tr::tr("The sandbox does not show the repository, as %1 is outside the allowed paths. The user can "
                          "allow it in Project settings, under Paths, or with --allowed-path.")
                .arg(folder.path());
    }
    return {};
}

} // namespace

QStringList explainErrors(const QString &output, const QString &workingDirectory, bool failed,
                          const SandboxTerms &terms, const Mounts &mounts)
{
    constexpr qsizetype most = 5;
    constexpr qsizetype longestLine = 2000;
    QStringList found;
    const auto add = [&](const QString &text) {
        if (!text.isEmpty() && !found.contains(text) && found.size() < most)
            found.append(text);
    };
    for (const QString &line : stripAnsi(output).split(u'\n')) {
        const std::optional<Symptom> symptom = line.size() <= longestLine ? symptomIn(line) : std::nullopt;
        for (const QString &written : symptom ? pathsIn(line) : QStringList()) {
            if (const Result<QString> path = resolvePath(written, workingDirectory))
                add(explainPath(written, *path, *symptom, terms, mounts));
        }
    }
    if (failed)
        add(explainNetwork(output));
    add(explainRepository(output, *terms.policy));
    return found;
}

} // namespace sadna
