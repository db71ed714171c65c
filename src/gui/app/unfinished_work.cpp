#include "gui/app/unfinished_work.h"

#include "gui/document/saved_counts.h"
#include "gui/document/workspace.h"
#include "gui/files/board_files.h"
#include "gui/style/words.h"

#include <QMenu>

namespace nqueens {

QString UnfinishedWork::describe(const Checkpoint& checkpoint) {
    const Board& board = checkpoint.job.board;
    return Words::list({Words::boardKind(board), Words::constraints(board),
                        checkpoint.job.scope == Scope::Classes ? tr("symmetry classes") : QString(),
                        tr("%1 done").arg(Words::percent(checkpoint.progress()))});
}

void UnfinishedWork::offerAtStart() {
    QStringList news;
    Notice notice;
    if (workspace_.recovery.restore()) news << tr("Your unsaved edits were recovered.");
    if (const std::vector<Checkpoint> counts = savedCounts::unfinished(); !counts.empty()) {
        const CountJob& job = counts[0].job;
        news << tr("A count is unfinished: %1.").arg(describe(counts[0]));
        notice.offers = {{tr("Continue it"), [this, job] { continueCount(job); }},
                         {tr("Discard it"), [job] { savedCounts::discard(job); }}};
    }
    notice.text = Words::sentences(news);
    emit workspace_.noticed(notice);
}

void UnfinishedWork::listCountsIn(QMenu& menu) {
    menu.clear();
    for (const Checkpoint& checkpoint : savedCounts::unfinished())
        menu.addAction(describe(checkpoint), [this, job = checkpoint.job] { continueCount(job); });
    if (menu.isEmpty()) menu.addAction(tr("None"))->setEnabled(false);
}

void UnfinishedWork::continueCount(const CountJob& job) {
    const auto start = [this, job] {
        workspace_.search.setScope(job.scope);
        workspace_.search.start();
    };
    if (workspace_.document.board() == job.board) return start();
    files_.onceSaved([this, job, start] {
        workspace_.document.load(job.board, {});
        start();
    });
}

} // namespace nqueens
