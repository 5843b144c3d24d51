#include "agentlib/sandbox/guard/Warden.h"

#include "agentlib/core/InEnglish.h"
#include "agentlib/core/ServiceThread.h"
#include "agentlib/policy/ResolvePath.h"
#include "agentlib/sandbox/Sandbox.h"
#include "agentlib/sandbox/guard/GitFiles.h"
#include "agentlib/sandbox/guard/Quarantine.h"

#include <QFile>
#include <QRegularExpression>
#include <QThreadPool>
#include <QTimer>

namespace sadna {
namespace {

// Of every conversation, since several may work in one folder.
struct ApprovedEdits {
    QMutex mutex;
    QList<RawPath> paths;
};
Q_GLOBAL_STATIC(ApprovedEdits, approvedEdits)

QList<RawPath> approvedEditsFrom(qsizetype first)
{
    const QMutexLocker lock(&approvedEdits->mutex);
    return approvedEdits->paths.sliced(first);
}

QByteArray stampWithEntries(const Finding &finding)
{
    QByteArray stamp = stampOf(finding.path);
    if (finding.kind == Finding::Kind::GitHooks) {
        for (const FolderEntry &hook : listFolder(finding.path).value_or(QList<FolderEntry>()))
            stamp += stampOf(finding.path + '/' + hook.name);
    }
    return stamp;
}

bool hasOnlySampleHooks(const RawPath &folder)
{
    const std::optional<QList<FolderEntry>> hooks = listFolder(folder);
    return hooks && std::ranges::all_of(*hooks, [](const FolderEntry &hook) { return hook.name.endsWith(".sample"); });
}

struct Judgement {
    bool isHarmless = false;
    std::optional<QByteArray> harmlessPart;
};

// `git init`, `git clone` and `git submodule update` have to work, so what they make is judged by its content.
Judgement judgeContent(const Finding &finding, const Findings &findings, const Policy &policy)
{
    if (finding.kind == Finding::Kind::GitHooks)
        return {hasOnlySampleHooks(finding.path)};
    if (finding.kind == Finding::Kind::GitPointer)
        return {findings.gitFolders.contains(gitPointerTarget(finding.path))};
    const auto config = finding.kind == Finding::Kind::GitConfig ? readSmallFile(finding.path) : std::nullopt;
    if (!config)
        return {finding.kind == Finding::Kind::Socket};
    const QByteArray harmless = harmlessGitConfig(*config, [&](const RawPath &workTree) {
        const RawPath resolved =
            realPath(workTree.startsWith('/') ? workTree : parentOf(finding.path) + '/' + workTree);
        return policy.paths().judge(QFile::decodeName(resolved)).status == PathStatus::Writable;
    });
    return {harmless == *config, harmless};
}

QString neutralise(const Finding &finding, const Judgement &judgement)
{
    const InEnglish english;
    const QString path = QFile::decodeName(finding.path);
    const Result<QString> moved = quarantine(finding.path, judgement.harmlessPart);
    if (!moved)
        return Tr::tr("The protected path %1 was written while a sandboxed command ran, and cannot be moved away (%2). "
                      "Look at it before another program runs it.")
            .arg(path, moved.error().message);
    return Tr::tr("The protected path %1 was written while a sandboxed command ran, so it was moved to %2. To keep it, "
                  "the user can move it back when no command runs, or approve an edit of it.")
        .arg(path, *moved);
}

bool isInNewFolder(const Finding &finding, const Warden::Baseline &baseline)
{
    return finding.folderSince > baseline.toMount.round &&
           !isWithin(baseline.survey->policy().project(), QFile::decodeName(parentOf(finding.path)));
}

// A checkout or an unpacked archive brings its editor settings along. No program has such a folder open yet.
bool cameWithItsFolder(const Finding &finding, const Warden::Baseline &baseline)
{
    return finding.kind == Finding::Kind::Protected && isInNewFolder(finding, baseline) &&
           lastNameOf(finding.path).toLower() != ".git" &&
           baseline.survey->policy().paths().judge(QFile::decodeName(finding.path)).status == PathStatus::Protected;
}

QString leftInPlace(const QStringList &paths)
{
    const InEnglish english;
    constexpr qsizetype mostNamed = 5;
    return Tr::tr("A command made new folders with settings that other programs run: %1. They stay, and commands can "
                  "change them. Look at them before opening those folders in an editor or committing there.")
        .arg(paths.mid(0, mostNamed).join(", "_L1) + (paths.size() > mostNamed ? u", …"_s : QString()));
}

bool namesFile(const QString &command, const RawPath &path)
{
    const QString name = QRegularExpression::escape(QFile::decodeName(lastNameOf(path)));
    return command.contains(QRegularExpression(uR"((?<![\w.-])%1(?![\w.-]))"_s.arg(name)));
}

// A folder that a command has closed could hide anything.
Findings takeWithFoldersOpen(const Warden::Baseline &baseline)
{
    constexpr int mostRounds = 2048; // the deepest that a path can be
    Findings findings;
    bool reopened = true;
    for (int round = 0; reopened && round < mostRounds; ++round) {
        findings = baseline.survey->take();
        reopened = false;
        for (const Finding &finding : std::as_const(findings.all)) {
            if (finding.kind == Finding::Kind::ClosedFolder && !baseline.stamps.contains(finding.path))
                reopened |= reopenFolder(finding.path);
        }
    }
    return findings;
}

} // namespace

void expectProtectedEdit(const QString &path)
{
    const QMutexLocker lock(&approvedEdits->mutex);
    approvedEdits->paths.append(QFile::encodeName(path));
}

Warden::Baseline Warden::prepare(const std::shared_ptr<const Policy> &policy, const QList<RawPath> &roots,
                                 const QList<RawPath> &skipped)
{
    const QMutexLocker lock(&m_mutex);
    sweepLocked();
    if (!m_survey || !m_survey->serves(*policy, roots)) {
        m_survey = std::make_shared<Survey>(policy, roots, skipped);
        // The new settings may be about these very files.
        m_madeByCommands.clear();
        m_ownHiddenFiles.clear();
    }
    Baseline baseline{.survey = m_survey, .toMount = m_survey->take(), .approvedEdits = approvedEditsFrom(0).size()};
    m_ownHiddenFiles.removeIf([](const auto &own) { return own.value() != stampOf(own.key()); });
    m_madeByCommands.removeIf([](const RawPath &path) { return stampOf(path).isEmpty(); });
    baseline.toMount.all.removeIf([&](const Finding &finding) {
        const bool isLeftFree = finding.isDependency || m_madeByCommands.contains(finding.path);
        baseline.stamps.insert(finding.path, isLeftFree || finding.isLink ? stampWithEntries(finding) : QByteArray());
        return finding.isHidden() ? m_ownHiddenFiles.contains(finding.path) : isLeftFree;
    });
    return baseline;
}

void Warden::watch(const std::shared_ptr<Job> &job, Baseline baseline, const QString &awaitedCommand)
{
    const QMutexLocker lock(&m_mutex);
    m_watched.append({job, std::move(baseline), awaitedCommand});
    sweepLater();
}

void Warden::sweep()
{
    const QMutexLocker lock(&m_mutex);
    sweepLocked(true);
}

void Warden::sweepLocked(bool endsWait)
{
    for (auto watched = m_watched.begin(); watched != m_watched.end();) {
        const bool wasGone = watched->job->isGone();
        const Findings findings = takeWithFoldersOpen(watched->baseline);
        check(watched->baseline, findings);
        if ((wasGone || endsWait) && !watched->awaitedCommand.isEmpty()) {
            noteOwnHiddenFiles(*watched, findings);
            watched->awaitedCommand.clear();
        }
        watched = wasGone ? m_watched.erase(watched) : std::next(watched);
    }
}

// The user may save a secret at any time, so appearing while the command ran is not enough.
void Warden::noteOwnHiddenFiles(const Watched &watched, const Findings &findings)
{
    for (const Finding &finding : findings.all) {
        const bool isNew = !watched.baseline.stamps.contains(finding.path);
        if (finding.kind != Finding::Kind::HiddenFile || (!isNew && !m_ownHiddenFiles.contains(finding.path)))
            continue;
        if ((isNew && isInNewFolder(finding, watched.baseline)) || namesFile(watched.awaitedCommand, finding.path))
            m_ownHiddenFiles.insert(finding.path, stampOf(finding.path));
    }
}

void Warden::sweepLater()
{
    constexpr int intervalMs = 2000;
    if (m_watched.isEmpty() || std::exchange(m_isSweepDue, true))
        return;
    const auto sweepAgain = [weak = weak_from_this()] {
        if (const std::shared_ptr<Warden> self = weak.lock()) {
            const QMutexLocker lock(&self->m_mutex);
            self->m_isSweepDue = false;
            self->sweepLocked();
            self->sweepLater();
        }
    };
    QMetaObject::invokeMethod(serviceContext(), [=] {
        QTimer::singleShot(intervalMs, serviceContext(), [=] { QThreadPool::globalInstance()->start(sweepAgain); });
    });
}

void Warden::check(const Baseline &baseline, const Findings &findings)
{
    const QList<RawPath> approved = approvedEditsFrom(baseline.approvedEdits);
    QStringList left;
    for (const Finding &finding : findings.all) {
        if (!finding.isGuarded() && finding.kind != Finding::Kind::Socket)
            continue;
        const auto before = baseline.stamps.find(finding.path);
        const bool isNew = before == baseline.stamps.end();
        if ((!isNew && (before->isEmpty() || *before == stampWithEntries(finding))) ||
            std::ranges::any_of(approved, [&](const RawPath &edited) { return liesIn(edited, finding.path); }))
            continue;
        if (finding.kind == Finding::Kind::Protected && m_madeByCommands.contains(finding.path))
            continue;
        if (cameWithItsFolder(finding, baseline)) {
            m_madeByCommands.insert(finding.path);
            left.append(QFile::decodeName(finding.path));
            continue;
        }
        const Judgement judgement = judgeContent(finding, findings, baseline.survey->policy());
        if (isNew && (judgement.isHarmless || judgement.harmlessPart))
            m_madeByCommands.insert(finding.path);
        if (!judgement.isHarmless && !stampOf(finding.path).isEmpty())
            m_reports->add(neutralise(finding, judgement));
    }
    if (!left.isEmpty())
        m_reports->add(leftInPlace(left));
}

} // namespace sadna
