// The vocabulary of permission: modes, what a call wants, and the user's answer.
#pragma once

#include <QString>

namespace sadna {

enum class PermissionMode { Plan, Ask, AcceptEdits, Bypass };

enum class AccessKind {
    None,               // touches nothing of the user's, such as reading a background command's output
    Read,               // target: a resolved path
    Edit,               // target: a resolved path
    Command,            // target: the command line
    UnsandboxedCommand, // target: a command line that the agent wants to run outside the sandbox
    Domain,             // target: a host name
    PrivateAddress,     // target: a host that resolves to a private or loopback address
    External,           // target: the input, as JSON, of a tool that runs elsewhere (MCP)
};

// What one tool call wants to do.
struct Access {
    AccessKind kind = AccessKind::None;
    QString target;

    bool operator==(const Access &) const = default;
};

enum class Choice { Deny, Once, Conversation, Always };

struct PermissionAnswer {
    Choice choice = Choice::Deny;
    QString message; // with a denial: what the agent is told
};

enum class Decider { Paths, Rule, Mode, User, Nobody };

} // namespace sadna
