// What the agent changed in a step, for a prompt or in the whole conversation: the files, and the diff of one.
#pragma once

#include "ui/DockPane.h"
#include "ui/KeptFolds.h"
#include "ui/changes/ChangeActions.h"
#include "ui/changes/ReviewComments.h"

class QSplitter;

namespace sadna {

class ChangedFileList;
class FileChangeView;

class ChangesPane : public DockPane
{
    Q_OBJECT

public:
    explicit ChangesPane(ShownConversation &conversation, QWidget *parent = nullptr);

    const ChangeActions &menuActions() const { return m_actions; }
    // The net changes that are listed, and the one whose diff is shown.
    const QList<NetChange> &files() const;
    std::optional<NetChange> currentFile() const;

signals:
    void linesRevertRequested(const sadna::FileDiff &diff, const QList<int> &lines);
    void fileRevertRequested(const sadna::NetChange &file, const sadna::ChangeScope &scope);
    void promptRequested(const QString &prompt);
    void editorRequested(const QString &path, int line);
    // How something that the user asked for went, for the status bar.
    void reported(const QString &message);

private:
    struct AllChanges {
        qsizetype eventCount = 0;
        ChangeSet set{ChangeScope()};
    };

    void buildHeading();
    void buildCommentStrip();
    void connectActions();

    std::optional<ChangeScope> wantedScope() const;
    ChangeSet changesIn(const ChangeScope &scope);
    void rescope();
    void takeEvents(const QList<Event> &events);
    void followStep();
    void listFiles();
    void showFile(int row);
    void pickFile(int row);
    void showComments();
    void updateActions();
    void copyPatch(const QList<NetChange> &changes);

    ShownConversation &m_conversation;
    ChangeActions m_actions;
    KeptFolds<AllChanges> m_allChanges;
    ChangeSet m_changes;
    QString m_wantedPath;
    bool m_followsEdits = true; // until the user picks a file
    bool m_picking = false;
    QHash<QString, ReviewComments> m_comments; // by conversation

    QPushButton *m_scopeButton = nullptr;
    PlainLabel *m_hint;
    QSplitter *m_splitter;
    ChangedFileList *m_list;
    FileChangeView *m_file = nullptr; // made for the first change, since its editors are slow to build
    Strip *m_commentStrip;
    PlainLabel *m_commentCount;
};

} // namespace sadna
