#include "ui/chat/composer/Completer.h"

#include "agentlib/core/Text.h"
#include "agentlib/workspace/FileMatch.h"
#include "ui/chat/PromptEdit.h"
#include "ui/chat/composer/ProjectPolicy.h"
#include "ui/theme/PlainLabel.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTreeWidget>
#include <QtConcurrentRun>

namespace sadna {
namespace {

constexpr qsizetype mostOffers = 50;
constexpr int mostOffersInSight = 8;

Loaded<SlashCommand> commandsOf(const QString &project)
{
    const Result<Policy> policy = projectPolicy(project);
    return policy ? loadSlashCommands(*policy) : Loaded<SlashCommand>{.problems = {policy.error().message}};
}

QStringList filesLike(const QString &project, const QString &query)
{
    const Result<Policy> policy = projectPolicy(project);
    return policy ? matchFiles(policy->paths(), project, query, mostOffers) : QStringList();
}

QString mentionOf(const QString &path)
{
    if (path.contains(u' '))
        return u"@\"%1\" "_s.arg(path);
    return u'@' + path + (path.endsWith(u'/') ? ""_L1 : " "_L1); // a folder invites going on
}

} // namespace

Completer::Completer(PromptEdit *edit, QWidget *area) : QObject(edit), m_edit(edit), m_list(new QTreeWidget(area))
{
    m_list->setObjectName("completions");
    m_list->setAccessibleName(tr("Suggestions"));
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->hide();
    m_slowSearch.setSingleShot(true);
    m_slowSearch.setInterval(400);
    connect(&m_slowSearch, &QTimer::timeout, this, [this] {
        if (isAwaitingFiles() && m_list->isHidden())
            show({{.title = tr("Listing the project's files…"), .tint = Color::Muted}});
    });
    edit->installEventFilter(this);
    connect(edit, &QTextEdit::textChanged, this, &Completer::follow);
    connect(edit, &QTextEdit::cursorPositionChanged, this, &Completer::follow);
    connect(m_list, &QTreeWidget::itemClicked, this, &Completer::takeOffer, Qt::QueuedConnection);
}

void Completer::setProject(const QString &project)
{
    m_project = project;
    m_loadedCommands = {};
    m_loading.discard();
    close();
}

void Completer::setCommands(const QList<SlashCommand> &commands)
{
    m_givenCommands = commands;
    if (m_list->isVisible())
        offerCommands();
}

bool Completer::hasCommand(const QString &name) const
{
    return std::ranges::count(m_givenCommands + m_loadedCommands.items, name, &SlashCommand::name) > 0;
}

QString Completer::wordBeingTyped() const
{
    constexpr int longest = 200;
    static const QRegularExpression mention(uR"((?<![^\s(])@[^\s"]*\z)"_s);
    static const QRegularExpression command(uR"(\A/[^\s/]*\z)"_s);
    const QTextCursor cursor = m_edit->textCursor();
    if (m_project.isEmpty() || !m_edit->hasFocus() || cursor.hasSelection())
        return {};
    QString before = cursor.block().text().left(cursor.positionInBlock()).right(longest);
    if (cursor.position() == before.size() && before.contains(command))
        return before;
    return mention.match(before).captured();
}

void Completer::follow()
{
    const QString earlier = std::exchange(m_word, wordBeingTyped());
    if (m_word == earlier)
        return;
    m_wordToComplete.clear();
    if (m_word.left(1) != earlier.left(1))
        m_list->hide();
    if (m_word.startsWith(u'@'))
        findFiles();
    offerCommands();
    if (m_word.startsWith(u'/') && !earlier.startsWith(u'/')) {
        m_loading.await(QtConcurrent::run(commandsOf, m_project), this, [this](const Loaded<SlashCommand> &loaded) {
            m_loadedCommands = loaded;
            offerCommands();
        });
    }
}

void Completer::offerCommands()
{
    if (!m_word.startsWith(u'/'))
        return;
    const QString typed = m_word.mid(1);
    QList<SlashCommand> commands = m_givenCommands + m_loadedCommands.items;
    std::ranges::copy_if(m_fallbackCommands, std::back_inserter(commands),
                         [this](const SlashCommand &command) { return !hasCommand(command.name); });
    commands.removeIf([&](const SlashCommand &command) { return !command.name.contains(typed, Qt::CaseInsensitive); });
    std::ranges::stable_sort(commands, {}, [&](const SlashCommand &command) {
        return std::pair(command.name != typed, !command.name.startsWith(typed, Qt::CaseInsensitive));
    });
    QList<Offer> offers;
    for (const SlashCommand &command : commands.mid(0, mostOffers))
        offers.append(
            {u"/%1 "_s.arg(command.name), u"/%1 %2"_s.arg(command.name, command.argumentHint), command.description});
    for (const QString &problem : m_loadedCommands.problems.mid(0, mostOffers)) {
        if (problem.contains(typed, Qt::CaseInsensitive))
            offers.append({.title = QString(problem).remove(m_project + u'/')});
    }
    show(offers);
}

// One search at a time, and then the newest word: typing never builds up a backlog.
void Completer::findFiles()
{
    if (std::exchange(m_isFinding, true))
        return;
    m_slowSearch.start();
    const auto search = QtConcurrent::run(filesLike, m_project, m_word.mid(1));
    whenReady(search, this, [this, project = m_project, word = m_word](const QStringList &paths) {
        m_isFinding = false;
        m_slowSearch.stop();
        if (!m_word.startsWith(u'@'))
            return;
        if (project == m_project)
            offerFiles(paths);
        if (word != m_word || project != m_project)
            findFiles();
        else if (std::exchange(m_wordToComplete, {}) == word)
            takeOffer();
    });
}

void Completer::offerFiles(const QStringList &paths)
{
    QList<Offer> offers;
    for (const QString &path : paths) {
        const qsizetype nameStart = path.lastIndexOf(u'/', -2) + 1;
        offers.append({mentionOf(path), path.mid(nameStart), path.left(nameStart)});
    }
    show(offers);
}

void Completer::show(const QList<Offer> &offers)
{
    m_list->clear();
    m_list->setVisible(!offers.isEmpty());
    if (offers.isEmpty())
        return;
    for (const Offer &offer : offers) {
        auto *item = new QTreeWidgetItem(
            m_list, {revealInvisible(firstLine(offer.title, 300)), revealInvisible(firstLine(offer.detail, 300))});
        item->setData(0, Qt::UserRole, offer.text);
        item->setForeground(1, color(Color::Muted));
        item->setToolTip(1, plainToolTip(offer.detail));
        if (offer.text.isEmpty()) {
            item->setFirstColumnSpanned(true);
            item->setForeground(0, color(offer.tint));
            item->setToolTip(0, plainToolTip(offer.title));
        }
    }
    m_list->setCurrentItem(m_list->topLevelItem(0));
    const QWidget *box = m_edit->parentWidget();
    const QPoint corner = box->mapTo(m_list->parentWidget(), QPoint(0, -4));
    const int height =
        qMin(int(offers.size()), mostOffersInSight) * m_list->sizeHintForRow(0) + 2 * m_list->frameWidth();
    m_list->setGeometry(corner.x(), corner.y() - height, box->width(), height);
    m_list->resizeColumnToContents(0);
    m_list->setColumnWidth(0, qMin(m_list->columnWidth(0) + 16, box->width() * 3 / 5));
    m_list->raise();
}

void Completer::close()
{
    m_word.clear();
    m_list->hide();
}

void Completer::takeOffer()
{
    const QString text = m_list->isVisible() ? m_list->currentItem()->data(0, Qt::UserRole).toString() : QString();
    if (text.isEmpty())
        return;
    QTextCursor cursor = m_edit->textCursor();
    cursor.setPosition(cursor.position() - int(m_word.size()), QTextCursor::KeepAnchor);
    cursor.insertText(text);
}

bool Completer::handleKey(int key)
{
    const int count = m_list->topLevelItemCount();
    const int row = m_list->currentIndex().row();
    const QString offered = m_list->currentItem()->data(0, Qt::UserRole).toString();
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    // Otherwise Enter sends. It does not while a remark says that a command is damaged.
    const bool addsSomething = offered.trimmed() != m_word && !(offered.isEmpty() && isAwaitingFiles());
    if (key == Qt::Key_Up || key == Qt::Key_Down)
        m_list->setCurrentItem(m_list->topLevelItem((row + (key == Qt::Key_Up ? count - 1 : 1)) % count));
    else if (key == Qt::Key_Escape)
        close();
    else if (key != Qt::Key_Tab && !(isEnter && addsSomething))
        return false;
    else if (isAwaitingFiles())
        m_wordToComplete = m_word; // what is listed matches an earlier word
    else
        takeOffer();
    return true;
}

bool Completer::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::FocusOut || event->type() == QEvent::Hide)
        close();
    const bool isTab = event->type() == QEvent::KeyPress && static_cast<QKeyEvent *>(event)->key() == Qt::Key_Tab;
    if (isTab && isAwaitingFiles() && m_list->isHidden()) {
        m_wordToComplete = m_word;
        return true;
    }
    if (!m_list->isVisible() || (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride))
        return false;
    const auto *press = static_cast<QKeyEvent *>(event);
    if (m_edit->isComposing() || (press->modifiers() & ~Qt::KeypadModifier))
        return false;
    if (event->type() == QEvent::KeyPress)
        return handleKey(press->key());
    // Escape closes the list, and does not stop the run.
    event->setAccepted(press->key() == Qt::Key_Escape);
    return event->isAccepted();
}

} // namespace sadna
