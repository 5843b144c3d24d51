// Offers slash commands and @-mentions of files in a list above the prompt, which keeps the focus.
#pragma once

#include "agentlib/tools/extensions/Extensions.h"
#include "ui/LatestResult.h"
#include "ui/theme/Theme.h"

#include <QTimer>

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
    // These come last, and give way to any other of the same name.
    void setFallbackCommands(const QList<SlashCommand> &commands) { m_fallbackCommands = commands; }
    bool hasCommand(const QString &name) const; // other than a fallback

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    struct Offer {
        QString text; // takes the place of the word being typed; empty for a remark
        QString title;
        QString detail;
        Color tint = Color::Warning; // of a remark
    };

    QString wordBeingTyped() const;
    bool isAwaitingFiles() const { return m_isFinding && m_word.startsWith(u'@'); }
    void follow();
    void offerCommands();
    void findFiles();
    void offerFiles(const QStringList &paths);
    void show(const QList<Offer> &offers);
    bool handleKey(int key);
    void takeOffer();
    void close();

    PromptEdit *m_edit;
    QTreeWidget *m_list;
    QString m_project;
    QString m_word; // with its "/" or "@"; empty while there is nothing to complete
    QList<SlashCommand> m_givenCommands;
    QList<SlashCommand> m_fallbackCommands;
    Loaded<SlashCommand> m_loadedCommands;
    LatestResult m_loading;
    bool m_isFinding = false;
    QTimer m_slowSearch;
    QString m_wordToComplete; // the key to complete it came before its matches did
};

} // namespace sadna
