// Shows what is about to be written to the user's files, file by file with its diff, and lets them choose.
#pragma once

#include "agentlib/workspace/FilePlan.h"
#include "ui/LatestResult.h"
#include "ui/changes/FileDiff.h"
#include "ui/dialogs/Dialog.h"

class QCheckBox;
class QStackedWidget;

namespace sadna {

class DiffView;
class ImageComparison;
class PlainLabel;
class PlanList;

class PlanDialog : public Dialog
{
    Q_OBJECT

public:
    struct Content {
        QString title;
        QString heading;
        QString acceptCaption;
        QString footnote;
        QString project;
        QStringList warnings;
        int folderCount = 0;        // changes to folders, which go with the files
        QString conversationEffect; // if the conversation can go back as well: what that does
    };

    PlanDialog(FilePlan plan, Content content);

    // With the user's choices. None is chosen unless includesFiles().
    QList<PlannedFile> files() const;
    bool includesFiles() const;
    bool includesConversation() const;

private:
    QWidget *makeListPane();
    QWidget *makeFilesPane();
    QCheckBox *addChoice(const char *name, const QString &text, bool isPossible);
    void showFile(int row);
    void showChoices();

    const FilePlan m_plan;
    const Content m_content;
    LatestResult m_loading;
    SharedDiff m_wantedDiff;
    QCheckBox *m_files = nullptr;
    QCheckBox *m_conversation = nullptr;
    PlanList *m_list;
    PlainLabel *m_explanation;
    QCheckBox *m_all = nullptr;
    QStackedWidget *m_pages = nullptr;
    DiffView *m_diff = nullptr;
    ImageComparison *m_images = nullptr;
    QPushButton *m_accept = nullptr;
};

} // namespace sadna
