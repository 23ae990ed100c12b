services:
  calcudoku:
    build: .
    ports:
      - "${CALCUDOKU_PORT:-3000}:3000"
    environment:
      # Passed on when it is set in the shell or in .env.
      - CALCUDOKU_PUBLIC_URL
    read_only: true
    cap_drop: [ALL]
    security_opt: [no-new-privileges:true]
    restart: unless-stopped
