// Offers slash commands and @-mentions of files in a list above the prompt, which keeps the focus.
#pragma once

#include "agentlib/tools/extensions/Extensions.h"
#include "ui/LatestResult.h"

#include <QObject>

class QTreeWidget;

namespace sadna {

class PromptEdit;

class Completer : public QObject
{
    Q_OBJECT

public:
    // The list floats over `area`.
    Completer(PromptEdit *edit, QWidget *area);

    // Empty: no folder is open.
    void setProject(const QString &project);
    // Beside the project's and the user's own.
    void setCommands(const QList<SlashCommand> &commands);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    struct Offer {
        QString text; // takes the place of the word being typed; empty for a remark
        QString title;
        QString detail;
    };

    QString wordBeingTyped() const;
    void follow();
    void offerCommands();
    void findFiles();
    void show(const QList<Offer> &offers);
    bool handleKey(int key);
    void takeOffer();
    void close();

    PromptEdit *m_edit;
    QTreeWidget *m_list;
    QString m_project;
    QString m_word; // with its "/" or "@"; empty while there is nothing to complete
    QList<SlashCommand> m_givenCommands;
    Loaded<SlashCommand> m_loadedCommands;
    LatestResult m_loading;
    bool m_isFinding = false;
};

} // namespace sadna
