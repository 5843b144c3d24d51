// Something that the model can call. A tool says what a call wants to touch; the loop decides whether it may.
#pragma once

#include "agentlib/core/Cancellation.h"
#include "agentlib/core/ConversationState.h"
#include "agentlib/core/Redactor.h"
#include "agentlib/policy/Policy.h"
#include "agentlib/providers/WebSearch.h"

namespace sadna {

class Sandbox;
class Store;

// What a running call may ask of its run. A tool that runs in parallel may only use ask() and showOutput().
class ToolHost
{
public:
    virtual ~ToolHost() = default;

    // The hash of the file's content when the agent last saw it; empty if it never has.
    virtual QString seenHash(const QString &path) const = 0;
    // The run's connection, for this thread.
    virtual Store &store() = 0;
    virtual Sandbox &sandbox() = 0;
    // Logs changes with the contents that they name, and syncs both to disk.
    virtual Result<> recordChanges(const QList<FileChanged> &changes, const QByteArrayList &contents) = 0;
    // Asks the policy, and perhaps the user, about something that the call comes to need while it runs.
    virtual Result<> authorize(const QString &callId, const Access &access) = 0;
    // Waits for the user. The answer is Cancel if nobody is there or the run is stopped.
    virtual QuestionAnswered ask(const QuestionAsked &question) = 0;
    // The mode that the run is in; and its change, from the next call on, once the user has agreed to it.
    virtual PermissionMode mode() const = 0;
    virtual void changeMode(PermissionMode mode) = 0;

    // One request with a context of its own, logged and paid for under the call. With `search`, the provider may
    // search the web on its side; that fails where it cannot.
    virtual Result<Reply> askModel(const QString &callId, const QString &prompt,
                                   const std::optional<WebSearch> &search) = 0;

    virtual void showOutput(const QString &callId, const QString &recentOutput) = 0;
    virtual void tellUser(const Notice &notice) = 0;
};

struct ToolCall {
    QString id;
    QJsonObject input;
    QString workingDirectory;
    std::shared_ptr<const Policy> policy;
    const Cancellation &cancellation;
    const Redactor &redactor;
    ToolHost &host;
    Access access;         // as it was allowed
    bool readOnly = false; // a command must not be able to write

    QString text(QLatin1StringView key) const { return input[key].toString(); }
    qint64 number(QLatin1StringView key, qint64 fallback) const { return input[key].toInteger(fallback); }
    bool flag(QLatin1StringView key, bool fallback = false) const { return input[key].toBool(fallback); }

    // The resolved path that the argument names, or else the working directory.
    Result<Access> pathAccess(AccessKind kind, QLatin1StringView key) const;
};

// An error from any of these goes back to the model as the call's result.
class Tool
{
public:
    virtual ~Tool() = default;

    virtual QString name() const = 0;
    // By default from resources/prompts/tools: NAME.md describes the tool and NAME.json is its input schema.
    virtual ToolDefinition definition() const;
    // By default against the schema, as far as the built-in tools use JSON Schema.
    virtual Result<> checkInput(const QJsonObject &input) const;

    // Must not read what it names: the policy has not seen it yet.
    virtual Result<Access> access(const ToolCall &call) const = 0;
    // It runs elsewhere and is not known to change files, so calls of different subagents need not wait for each other.
    virtual bool sharesTurn() const { return false; }
    // What to show the user who is asked, such as a diff.
    virtual Result<QString> preview(const ToolCall & /*call*/) const { return QString(); }
    virtual Result<ToolFinished> run(const ToolCall &call) const = 0;

    // It only reads, and may run on another thread beside others.
    virtual bool runsInParallel() const { return false; }
    // It waits for calls of its own, so it must not take up a thread that those need.
    virtual bool makesCalls() const { return false; }
};

using Tools = QList<std::shared_ptr<Tool>>;

// Tools that come and go while a conversation lasts, such as those of MCP servers. It serves one run, on its thread.
class ToolSource
{
public:
    virtual ~ToolSource() = default;

    // The tools to list in every request. Asked once, when a conversation starts.
    virtual Tools toolsToList(const Cancellation &cancellation) = 0;
    // Any of its tools, listed or not. Null if the name is none of its business.
    virtual Result<std::shared_ptr<Tool>> find(const QString &name, const Cancellation &cancellation) = 0;
    // Notes for the model and Notices for the user. Asked before each request.
    virtual QList<Payload> news(const ConversationState &state) = 0;
};

} // namespace sadna
