## The page: notices

page-notices = Notices
