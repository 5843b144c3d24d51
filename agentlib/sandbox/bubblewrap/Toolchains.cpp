#include "agentlib/sandbox/bubblewrap/Toolchains.h"

#include "agentlib/policy/ResolvePath.h"

#include <QDir>

namespace sadna {
namespace {

// Relative to the home folder. With the first on the PATH, the others are needed.
const QList<QStringList> &versionManagers()
{
    static const QList<QStringList> managers = [] {
        QList<QStringList> all = {{".cargo/bin", ".rustup"},
                                  {".asdf", ".asdf", ".tool-versions"},
                                  {".local/share/mise", ".local/share/mise", ".config/mise/config.toml"},
                                  {".local/bin", ".local/lib", ".local/pipx/venvs", ".local/pipx/shared",
                                   ".local/share/pipx/venvs", ".local/share/pipx/shared", ".local/share/uv/tools",
                                   ".local/share/uv/python"}};
        for (const char *root : {".pyenv", ".nvm", ".rbenv", ".rvm", ".nodenv", ".goenv", ".jenv", ".volta", ".sdkman",
                                 ".ghcup", ".opam", ".elan", ".juliaup", ".local/share/fnm"})
            all.append(QStringList{root, root});
        return all;
    }();
    return managers;
}

// An installation keeps its libraries beside its programs. So does many a project, which is not the agent's to read.
bool isInstallation(const QDir &folder)
{
    const auto hasAny = [&](std::initializer_list<const char *> names) {
        return std::ranges::any_of(names, [&](const char *name) { return folder.exists(QLatin1StringView(name)); });
    };
    return hasAny({"pyvenv.cfg", "conda-meta", "Cellar"}) ||
           (hasAny({"lib", "lib64", "libexec"}) && !hasAny({".git", ".env"}));
}

class ToolchainFinder
{
public:
    ToolchainFinder(const Policy &policy, const Mounts &system) : m_policy(policy), m_system(system) {}

    Toolchains found;

    void addProgramFolder(const QString &folder)
    {
        for (const QStringList &manager : versionManagers()) {
            if (!isWithin(folder, m_home + u'/' + manager.first()))
                continue;
            for (const QString &needed : manager.sliced(1)) {
                if (add(m_home + u'/' + needed) && !found.expectedInHome.contains(needed))
                    found.expectedInHome.append(needed);
            }
        }
        const QString parent = QFileInfo(folder).path();
        const bool needsParent = folder.endsWith("/shims"_L1) || (folder.endsWith("bin"_L1) && isInstallation(parent));
        if (!needsParent || !add(parent))
            add(folder);
    }

    // Returns whether commands will see it.
    bool add(const QString &path)
    {
        const RawPath raw = QFile::encodeName(path);
        const RawPath real = path.startsWith(u'/') ? realPath(raw) : RawPath();
        if (real.isEmpty() || isOffLimits(path) || isOffLimits(QFile::decodeName(real)))
            return false;
        const bool isUnderSystem =
            std::ranges::any_of(m_system, [&](const Mount &mount) { return liesIn(raw, mount.path); });
        const RawPath place = isUnderSystem || bindHolding(found.mounts, raw) ? real : raw;
        if (!bindHolding(m_system, place) && !bindHolding(found.mounts, place)) {
            found.mounts.removeIf([&](const Mount &inner) { return liesIn(inner.path, place); });
            found.mounts.append({Mount::Kind::ReadOnly, place, real});
        }
        return true;
    }

private:
    bool isOffLimits(const QString &path) const
    {
        const auto isBlanket = [&](const QString &folder) { return isWithin(folder, path); };
        const auto holdsIt = [&](const QString &folder) { return isWithin(path, folder); };
        // In an allowed path a command could turn it into a link to anywhere.
        return path.count(u'/') < 2 || holdsIt(m_policy.project()) || isBlanket(m_policy.project()) ||
               std::ranges::any_of(m_policy.paths().allowedPaths(), holdsIt, &AllowedPath::path) ||
               std::ranges::any_of(m_policy.paths().alwaysHidden(), holdsIt) ||
               std::ranges::any_of(QStringList{m_home + "/.local/share"_L1, m_home + "/.config"_L1,
                                               m_home + "/.cache"_L1, QDir(m_home).canonicalPath()},
                                   isBlanket);
    }

    const Policy &m_policy;
    const Mounts &m_system;
    const QString m_home = QDir::homePath();
};

} // namespace

Toolchains findToolchains(const QProcessEnvironment &environment, const Policy &policy, const Mounts &system)
{
    ToolchainFinder finder(policy, system);
    for (const char *name : {"CONDA_PREFIX", "GOROOT", "JAVA_HOME", "NVM_DIR", "PYENV_ROOT", "RUSTUP_HOME",
                             "VIRTUAL_ENV", "SSL_CERT_FILE", "SSL_CERT_DIR", "NODE_EXTRA_CA_CERTS"})
        finder.add(QDir::cleanPath(environment.value(QLatin1StringView(name))));
    for (const QString &folder : environment.value(u"PATH"_s).split(u':', Qt::SkipEmptyParts))
        finder.addProgramFolder(QDir::cleanPath(folder));
    return finder.found;
}

} // namespace sadna
