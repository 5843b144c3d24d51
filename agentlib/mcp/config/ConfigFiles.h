// The servers that the user has set up, in the config folder, and those that a repository proposes.
// These calls block: keep them off the GUI thread.
#pragma once

#include "agentlib/mcp/config/ServerConfig.h"

namespace sadna::mcp {

// A project's .mcp.json. It is inert until this exact content is approved.
struct RepositoryFile {
    QString path;
    QString content;
    QList<ServerConfig> servers;
    bool isApproved = false;

    // What the user agrees to: what would run, and with which rights.
    QString approvalText() const;
    bool operator==(const RepositoryFile &) const = default;
};

struct Configuration {
    QList<ServerConfig> servers; // by scope, then by name; a repository's only when approved
    std::optional<RepositoryFile> repositoryFile;
    QStringList problems; // a damaged file costs only its own servers
};

Configuration loadConfiguration(const QString &project);

// Saves a server in its scope and moves its secret values to the keychain. It takes the place of `earlier`; without
// that, the name must be free.
Result<> saveServer(const QString &project, ServerConfig server, const std::optional<ServerConfig> &earlier = {});

// Saves only whether the server and its tools are switched on, which works for a repository's servers too.
Result<> saveSwitches(const QString &project, const ServerConfig &server);

// Its secrets go too.
Result<> removeServer(const QString &project, const ServerConfig &server);

// Forgets its OAuth tokens.
Result<> signOut(const ServerConfig &server);

// That a repository's servers await approval, and how to give it.
QString unapprovedText();

// Approves the content that the user was shown. Empty content withdraws the approval.
Result<> approveRepositoryFile(const QString &project, const QString &content);

struct ImportSource {
    QString program;
    QString path;
};

// The files of other programs that exist on this machine.
QList<ImportSource> importSources(const QString &project);

} // namespace sadna::mcp
