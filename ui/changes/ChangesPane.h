// What the agent changed in a step, for a prompt or in the whole conversation: the files, and the diff of one.
#pragma once

#include "ui/BackgroundFold.h"
#include "ui/DockPane.h"
#include "ui/KeptFolds.h"
#include "ui/changes/ChangeActions.h"
#include "ui/changes/ReviewComments.h"
#include "ui/changes/ScopedChanges.h"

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
    void clearComments(const QString &conversationId);
    // Those not sent yet, by conversation, for a window that is closing.
    QHash<QString, ReviewComments> takeComments() { return std::exchange(m_comments, {}); }

signals:
    void linesRevertRequested(const sadna::FileDiff &diff, const QList<int> &lines);
    void fileRevertRequested(const sadna::NetChange &file, const sadna::ChangeScope &scope);
    void promptRequested(const QString &prompt);
    void editorRequested(const QString &path, int line);
    // How something that the user asked for went, for the status bar.
    void reported(const QString &message);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void buildHeading();
    void buildCommentStrip();
    void connectActions();

    std::optional<ChangeScope> wantedScope() const;
    void rescope();
    void catchUp(ScopedChanges changes, bool showsLatest);
    void takeEvents(const QList<Event> &events);
    void followStep();
    void listFiles();
    void fitList();
    void showFile(int row);
    void pickFile(int row);
    void showComments();
    void updateActions();
    void copyPatch(const QList<NetChange> &changes);

    ShownConversation &m_conversation;
    ChangeActions m_actions;
    ChangeScope m_scope;     // what is listed, or about to be
    ScopedChanges m_changes; // what is listed
    KeptFolds<ScopedChanges> m_wholeConversations;
    BackgroundFold m_loading;
    QString m_wantedPath;
    bool m_followsEdits = true; // until the user picks a file
    bool m_picking = false;
    bool m_listHeightIsUsers = false;
    QHash<QString, ReviewComments> m_comments; // by conversation

    QPushButton *m_scopeButton = nullptr;
    PlainLabel *m_count;
    PlainLabel *m_hint;
    QSplitter *m_splitter;
    ChangedFileList *m_list;
    FileChangeView *m_file = nullptr; // made for the first change, since its editors are slow to build
    Strip *m_commentStrip;
    PlainLabel *m_commentCount;
};

} // namespace sadna
