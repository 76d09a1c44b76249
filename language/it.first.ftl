## The page: notices

page-notices = Avvisi
