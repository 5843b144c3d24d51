// One row of the sidebar.
#pragma once

#include "agentlib/store/Search.h"

namespace sadna {

struct ConversationRow {
    enum class Kind { Project, Heading, Conversation, More, Hit };

    Kind kind = Kind::Conversation;
    QString project;
    QString id;
    QString title;
    QString group; // the project or heading that it stands under
    Activity activity = Activity::Idle;
    bool isElsewhere = false; // another process runs it
    bool hasFailed = false;   // known of an open one; the store does not tell a failure from a limit
    qint64 updatedMs = 0;     // 0: still blank
    std::optional<Spending> spending;
    QString routine;
    QString remark; // follows the state, such as its project where the heading does not tell
    bool isCurrent = false;
    SearchHit hit;

    bool isActive() const { return activity == Activity::Running || activity == Activity::Waiting; }
    // Its state or, when idle, its date; and the remark.
    QString stateText() const;
    QString costText() const { return spending ? spending->toString() : QString(); }
    // All of it, for a screen reader.
    QString spokenText() const;
};

QString projectName(const QString &project);

} // namespace sadna
