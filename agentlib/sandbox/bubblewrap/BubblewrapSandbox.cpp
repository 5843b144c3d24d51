// The sandbox on Linux: one network namespace for the conversation, and fresh mounts for each command.
#include "agentlib/core/ServiceThread.h"
#include "agentlib/policy/ResolvePath.h"
#include "agentlib/process/Environment.h"
#include "agentlib/process/RunProcess.h"
#include "agentlib/sandbox/bubblewrap/Explanations.h"
#include "agentlib/sandbox/bubblewrap/GitSettings.h"
#include "agentlib/sandbox/bubblewrap/Launch.h"
#include "agentlib/sandbox/bubblewrap/NamespaceHolder.h"
#include "agentlib/sandbox/bubblewrap/PortForwarder.h"
#include "agentlib/sandbox/bubblewrap/PrivateFolders.h"
#include "agentlib/sandbox/bubblewrap/ProjectMounts.h"
#include "agentlib/sandbox/bubblewrap/Standby.h"
#include "agentlib/sandbox/bubblewrap/SystemMounts.h"
#include "agentlib/sandbox/bubblewrap/Toolchains.h"
#include "agentlib/sandbox/guard/Warden.h"
#include "agentlib/sandbox/network/Proxy.h"

#include <QDir>
#include <QStandardPaths>
#include <QThreadPool>
#include <QtConcurrentRun>

namespace sadna {
namespace {

// What the first command sets up.
struct Shared {
    Shared() = default;
    Q_DISABLE_COPY_MOVE(Shared)
    ~Shared()
    {
        onServiceThread([this] { delete proxy; });
    }

    std::unique_ptr<PrivateFolders> folders;
    NamespaceHolder holder;
    GitSettings git;
    Proxy *proxy = nullptr;
    PortForwarder *forwarder = nullptr;
    quint16 proxyPort = 0;
};

// Not by the command's own PATH, which may lead out of the sandbox's sight.
Result<ProcessSpec> withSystemProgram(ProcessSpec spec)
{
    const QString searched = basicEnvironment().value(u"PATH"_s);
    const QString name = spec.program;
    spec.program = QStandardPaths::findExecutable(name, searched.split(u':'));
    if (spec.program.isEmpty())
        return fail(Tr::tr("Cannot find the program “%1”. The PATH searched was %2").arg(name, searched));
    return spec;
}

QProcessEnvironment environmentInside(QProcessEnvironment environment, quint16 proxyPort)
{
    for (const char *name :
         {"CARGO_HOME", "GOPATH", "SSH_AUTH_SOCK", "TMPDIR", "XDG_CONFIG_HOME", "ALL_PROXY", "all_proxy"})
        environment.remove(QLatin1StringView(name));
    for (const char *name : {"HTTP_PROXY", "HTTPS_PROXY", "http_proxy", "https_proxy"})
        environment.insert(QLatin1StringView(name), u"http://127.0.0.1:%1"_s.arg(proxyPort));
    for (const auto &[name, value] : {std::pair<const char *, const char *>("HOME", homeInside),
                                      {"NO_PROXY", "localhost,127.0.0.1,::1,0.0.0.0"},
                                      {"no_proxy", "localhost,127.0.0.1,::1,0.0.0.0"},
                                      {"NODE_USE_ENV_PROXY", "1"},
                                      {"GIT_DISCOVERY_ACROSS_FILESYSTEM", "1"},
                                      {"GIT_CONFIG_SYSTEM", gitConfigInside}})
        environment.insert(QLatin1StringView(name), QLatin1StringView(value));
    return environment;
}

// Programs do not send these to a proxy, as localhost is also where the conversation's own servers are.
QMap<quint16, Endpoint> grantedLoopbackServers(const ProjectSettings &settings, const QStringList &grants)
{
    static const QRegularExpression loopback(
        uR"(\A\s*(?:WebFetch\s*\(\s*(?:domain|private):\s*)?(localhost|127\.0\.0\.1):(\d+)[\s)]*\z)"_s,
        QRegularExpression::CaseInsensitiveOption);
    QMap<quint16, Endpoint> servers;
    for (const QString &text : settings.privateHosts + settings.domains + settings.allowRules + grants) {
        const QRegularExpressionMatch parts = loopback.match(text);
        if (const quint16 port = parts.captured(2).toUShort())
            servers.insert(port, {parts.captured(1).toLower(), port});
    }
    return servers;
}

QList<RawPath> placesOfSecrets(const Policy &policy)
{
    QList<RawPath> places = {PrivateFolders::root()};
    for (const QString &place : policy.paths().alwaysHidden())
        places.append(QFile::encodeName(place));
    return places;
}

Mounts readOnlyCopy(Mounts mounts)
{
    for (Mount &mount : mounts)
        mount.kind = mount.isBind() ? Mount::Kind::ReadOnly : mount.kind;
    return mounts;
}

class BubblewrapSandbox : public Sandbox
{
public:
    explicit BubblewrapSandbox(QString project) : m_project(std::move(project)) {}
    Q_DISABLE_COPY_MOVE(BubblewrapSandbox)

    // On another thread, as the window must not wait for it. An application that ends waits for the pool.
    ~BubblewrapSandbox() override
    {
        if (!m_shared)
            return;
        QThreadPool::globalInstance()->start([shared = std::move(m_shared), jobs = std::move(m_jobs),
                                              standby = std::move(m_standby), warden = std::move(m_warden),
                                              reports = m_reports] {
            std::ranges::for_each(jobs, &Job::stop);
            if (standby)
                standby->stopAndWait();
            std::ranges::for_each(jobs, &Job::stopAndWait);
            warden->sweep();
            for (const QString &report : reports->take())
                qWarning("%s", qUtf8Printable(report));
        });
    }

    void prepare(const std::shared_ptr<const Policy> &policy) override
    {
        if (m_shared)
            return;
        QThreadPool::globalInstance()->tryStart([warden = m_warden, policy] {
            warden->prepare(policy, outermostPaths(allowedMounts(*policy)), placesOfSecrets(*policy));
        });
    }

    Result<std::shared_ptr<Job>> start(const ProcessSpec &spec, const SandboxTerms &terms, const Redactor &redactor,
                                       const Cancellation &cancellation) override
    {
        SADNA_TRY(setUp(cancellation));
        const Policy &policy = *terms.policy;
        const Mounts allowed = allowedMounts(policy);
        const QList<RawPath> secretPlaces = placesOfSecrets(policy);
        Warden::Baseline baseline = m_warden->prepare(terms.policy, outermostPaths(allowed), secretPlaces);

        Mounts mounts = surroundings(spec, terms, allowed);
        mounts += masksForPlaces(secretPlaces, mounts);
        const Masks masks =
            m_tracked.masksFor(baseline.toMount, [&](const RawPath &workTree, const QStringList &arguments) {
                return runGit(workTree, arguments, mounts, cancellation);
            });
        mounts += guardMounts(baseline.toMount, policy, terms.readOnly) + maskMounts(masks);
        mounts += Mounts{{Mount::Kind::File, gitConfigInside, m_shared->git.config},
                         {Mount::Kind::File, gitIgnoreInside, m_shared->git.ignore + masks.gitIgnore}};

        const QMap<quint16, Endpoint> granted = grantedLoopbackServers(policy.settings(), m_gate->grants());
        onServiceThread([&] { return m_shared->forwarder->bringIn(granted, m_gate); }).waitForFinished();

        ProcessSpec inner = spec;
        inner.environment = environmentInside(spec.environment, m_shared->proxyPort);
        if (cancellation.shouldStop())
            return fail(u"Stopped before the command started."_s);
        Result<std::shared_ptr<Job>> job = launch(inner, mounts, redactor);
        SADNA_TRY(job);
        if (!terms.readOnly)
            m_warden->watch(*job, std::move(baseline), terms.awaitedCommand);
        m_lastTerms = terms;
        m_lastMounts = mounts;
        const QMutexLocker lock(&m_mutex);
        m_jobs.removeIf(
            [](const std::shared_ptr<Job> &earlier) { return earlier.use_count() == 1 && earlier->isGone(); });
        m_jobs.append(*job);
        return job;
    }

    void sweep() override { m_warden->sweep(); }

    QStringList explain(const QString &output, const QString &workingDirectory, bool failed) const override
    {
        return m_lastTerms.policy ? explainErrors(output, workingDirectory, failed, m_lastTerms, m_lastMounts)
                                  : QStringList();
    }

    QFuture<Result<quint16>> forwardPort(quint16 port, const std::shared_ptr<Job> &job) override
    {
        return QtConcurrent::run([=, shared = confines(*job) ? m_shared : nullptr]() -> Result<quint16> {
            if (!shared)
                return fail(Tr::tr("The command is not running in the sandbox."));
            return onServiceThread([&] { return shared->forwarder->forward(port, *job); });
        });
    }

    bool confines(const Job &job) const override
    {
        const QMutexLocker lock(&m_mutex);
        return std::ranges::any_of(m_jobs, [&](const std::shared_ptr<Job> &own) { return own.get() == &job; });
    }

    NetworkGate &gate() override { return *m_gate; }
    Reports &reports() override { return *m_reports; }

private:
    Result<> setUp(const Cancellation &cancellation)
    {
        if (m_shared)
            return {};
        auto shared = std::make_shared<Shared>();
        Result<std::unique_ptr<PrivateFolders>> folders = PrivateFolders::create(m_project);
        SADNA_TRY(folders);
        shared->folders = std::move(*folders);
        shared->git = GitSettings::read(m_project, cancellation);
        Result<NamespaceHolder> holder = NamespaceHolder::start(cancellation);
        SADNA_TRY(holder);
        shared->holder = std::move(*holder);
        onServiceThread([&] {
            shared->proxy = new Proxy(std::move(shared->holder.listener), m_gate);
            shared->forwarder = new PortForwarder(std::move(shared->holder.channel), shared->proxy);
            shared->proxyPort = shared->proxy->serverPort();
        });
        if (cancellation.shouldStop())
            return fail(u"Stopped before the command started."_s);
        m_shared = shared;
        return {};
    }

    // Everything but what depends on the files in the allowed paths.
    Mounts surroundings(const ProcessSpec &spec, const SandboxTerms &terms, const Mounts &allowed) const
    {
        const PrivateFolders &folders = *m_shared->folders;
        Mounts mounts = systemMounts();
        const Toolchains toolchains = findToolchains(spec.environment, *terms.policy, mounts);
        Mounts own = allowed + Mounts{{Mount::Kind::Writable, homeInside, folders.home()}};
        own = toolchains.mounts + (terms.readOnly ? readOnlyCopy(own) : own);
        if (const RawPath folder = QFile::encodeName(spec.workingDirectory); !bindHolding(own, folder))
            own.append({Mount::Kind::Folder, folder});

        QStringList links = toolchains.expectedInHome;
        for (const Mount &mount : allowed) {
            const QString path = QFile::decodeName(mount.path);
            const QString relative = isWithin(path, QDir::homePath()) ? relativeTo(path, QDir::homePath()) : QString();
            // Programs must still be able to write in folders such as ~/.cache.
            if (!relative.isEmpty())
                links.append(relative.startsWith(u'.') ? relative : relative.section(u'/', 0, 0));
        }
        for (const QString &link : std::as_const(links))
            folders.linkIntoHome(link);
        if (!bindHolding(own, "/tmp"))
            mounts += tmpMounts(own);
        return mounts + own;
    }

    // The folders above a mount must not be part of the writable /tmp, where a file moved into them would be lost.
    Mounts tmpMounts(const Mounts &others) const
    {
        Mounts mounts = {{Mount::Kind::Writable, "/tmp", m_shared->folders->tmp()}};
        for (const Mount &other : others) {
            if (!liesIn(other.path, "/tmp") || other.path == "/tmp")
                continue;
            const QByteArray name = other.path.split('/').value(2);
            const RawPath top = "/tmp/" + name;
            m_shared->folders->clearTmpEntry(name);
            if (!bindHolding(others, top) && std::ranges::count(mounts, top, &Mount::path) == 0)
                mounts.append({Mount::Kind::Empty, top});
        }
        return mounts;
    }

    // The next command most likely needs the same mounts, so they are made while this one runs.
    Result<std::shared_ptr<Job>> launch(const ProcessSpec &spec, const Mounts &mounts, const Redactor &redactor)
    {
        const Result<ProcessSpec> inner = withSystemProgram(spec);
        SADNA_TRY(inner);
        Standby::Plan plan(*inner, mounts);
        const std::shared_ptr<Standby> standby = std::exchange(m_standby, {});
        Result<std::shared_ptr<Job>> job = standby ? standby->run(plan, inner->passedDescriptors, redactor) : nullptr;
        if (!*job) {
            const Result<Launch> fresh = Launch::prepare(*inner, mounts, m_shared->holder.network);
            SADNA_TRY(fresh);
            job = Job::start(fresh->spec(), redactor);
            SADNA_TRY(job);
        }
        m_standby = Standby::start(std::move(plan), m_shared->holder.network);
        return job;
    }

    // Confined too, since a command can point a repository at the objects of any other.
    std::optional<QByteArray> runGit(const RawPath &workTree, const QStringList &arguments, const Mounts &mounts,
                                     const Cancellation &cancellation) const
    {
        QProcessEnvironment environment;
        environment.insert(u"GIT_ALLOW_PROTOCOL"_s, u"none"_s);
        const Result<ProcessSpec> git =
            withSystemProgram({.program = u"git"_s,
                               .arguments = QStringList{"-c", "core.fsmonitor=false"} + arguments,
                               .workingDirectory = QFile::decodeName(workTree),
                               .environment = environment});
        const Result<Launch> launch = git ? Launch::prepare(*git, mounts, m_shared->holder.network) : fail(git.error());
        const Result<ProcessResult> result =
            launch ? runProcess(launch->spec(), cancellation, {.deadline = QDeadlineTimer(30'000)})
                   : fail(launch.error());
        return result && result->status == 0 ? std::optional(result->output) : std::nullopt;
    }

    const QString m_project;
    const std::shared_ptr<Reports> m_reports = std::make_shared<Reports>();
    const std::shared_ptr<NetworkGate> m_gate = std::make_shared<NetworkGate>(m_project, m_reports);
    std::shared_ptr<Warden> m_warden = std::make_shared<Warden>(m_reports);
    std::shared_ptr<Shared> m_shared;
    std::shared_ptr<Standby> m_standby;
    TrackedFiles m_tracked;
    SandboxTerms m_lastTerms;
    Mounts m_lastMounts;

    mutable QMutex m_mutex;
    QList<std::shared_ptr<Job>> m_jobs;
};

} // namespace

std::unique_ptr<Sandbox> makeSandbox(const QString &project)
{
    return std::make_unique<BubblewrapSandbox>(project);
}

} // namespace sadna
