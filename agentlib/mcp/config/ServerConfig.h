// How to reach one MCP server, as the user gave it.
#pragma once

#include "agentlib/core/Error.h"

#include <QStringList>

#include <optional>

namespace sadna::mcp {

enum class TransportKind { Stdio, Http, Sse };

// Where a server is defined. Of two with one name the earlier scope wins, so that a repository cannot take over a
// name that the user's rules trust.
enum class Scope { Run, Project, User, Repository };

// An environment variable, a header or an input.
struct Variable {
    QString name;
    QString value; // of a secret: empty once it has been stored
    bool isSecret = false;
    QString secretId; // its name in the keychain

    bool operator==(const Variable &) const = default;
};

// For authorization servers that do not let a client register itself.
struct OAuthSettings {
    QString clientId;
    Variable clientSecret{.isSecret = true};
    QString clientMetadataUrl;
    int callbackPort = 0;       // 0: any
    bool actsForItself = false; // the client's secret alone gets a token, with no user and no browser

    bool operator==(const OAuthSettings &) const = default;
};

struct ServerConfig {
    QString name;
    Scope scope = Scope::Run;
    TransportKind transport = TransportKind::Stdio;
    QString command;
    QStringList arguments;
    QString workingDirectory; // empty: the project
    QList<Variable> environment;
    QString url;
    QList<Variable> headers;
    QList<Variable> inputs; // what ${input:NAME} stands for
    OAuthSettings oauth;
    bool isEnabled = true;
    QStringList disabledTools; // by the server's own names

    // Every variable of every kind.
    QList<Variable *> variables();
    void switchTool(const QString &tool, bool on);
    // The command line or the URL.
    QString summary() const;
    // With the folder and the variables, for deciding whether to trust it. The user's secrets are masked.
    QString fullSummary() const;
    bool operator==(const ServerConfig &) const = default;
};

// The servers of one run.
struct ServerChoice {
    QList<ServerConfig> given;        // whoever passes them vouches for them, so they need no approval
    std::optional<QStringList> saved; // the names of the user's own to use as well; unset: all of them

    bool isEmpty() const { return given.isEmpty() && saved && saved->isEmpty(); }
    bool operator==(const ServerChoice &) const = default;
};

Result<> checkConfig(const ServerConfig &config);

// "project", "user" and so on, as on the command line.
QString scopeName(Scope scope);

// The nearest name that checkConfig() accepts.
QString validServerName(const QString &name);

// Secret if the name says so and the value is more than a reference to a variable.
Variable makeVariable(const QString &name, const QString &value);

// Whether the text can be the name of an HTTP header.
bool isHeaderName(const QString &name);

// Words with spaces or quotes in them are quoted, so that QProcess::splitCommand gives them back.
QString joinCommand(const QStringList &words);

} // namespace sadna::mcp
